import type { ReactNode } from 'react';

/** Three blank cards being shuffled, in the place of the stack. */
export function LoadingScreen({ label = 'Dealing your cards…' }: { label?: string }): ReactNode {
  return (
    <div role="status" className="loading-screen">
      <div aria-hidden>
        <span />
        <span />
        <span />
      </div>
      <p className="font-serif text-lg text-ink-soft">{label}</p>
    </div>
  );
}
