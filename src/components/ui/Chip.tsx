import clsx from 'clsx';
import type { ComponentProps, ReactNode } from 'react';

/** A small button; with `selected`, a toggle. For a label that does nothing, use Badge. */
export function Chip({ selected, className, ...rest }: ComponentProps<'button'> & { selected?: boolean }): ReactNode {
  return (
    <button
      type="button"
      aria-pressed={selected}
      className={clsx(
        'inline-flex min-h-9 shrink-0 items-center gap-1.5 rounded-full border px-3.5 text-sm font-medium disabled:opacity-50 [&_svg]:size-3.5',
        selected
          ? 'border-accent bg-accent text-on-accent'
          : 'border-line-strong/45 bg-paper-raised text-ink-soft hover:border-ink-soft hover:text-ink',
        className,
      )}
      {...rest}
    />
  );
}
