import type { ReactNode } from 'react';

/** With a label it stands in for content that is loading; without, it is a mark beside other words. */
export function Spinner({ label }: { label?: string }): ReactNode {
  const ring = (
    <span
      aria-hidden
      className="inline-block size-4 shrink-0 rounded-full border-2 border-current border-r-transparent motion-safe:animate-spin"
    />
  );
  if (!label) return ring;
  return (
    <p role="status" className="flex items-center justify-center gap-3 py-10 text-sm text-ink-faint">
      {ring}
      {label}
    </p>
  );
}
