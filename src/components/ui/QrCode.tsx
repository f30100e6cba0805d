import clsx from 'clsx';
import type { ReactNode } from 'react';

/** Shows a code drawn by the server. It stays on white in the dark theme, which cameras need. */
export function QrCode({ src, label, className }: { src: string; label: string; className?: string }): ReactNode {
  return (
    <img
      src={src}
      alt={label}
      width={208}
      height={208}
      className={clsx('rounded-2xl border bg-white p-2', className)}
    />
  );
}
