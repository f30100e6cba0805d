import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { DateMemberView } from '@/contracts/dates';

/** A member's initial: filled while they are here, an outline while they are away. */
export function Avatar({
  member,
  className,
}: {
  member: Pick<DateMemberView, 'name' | 'isPresent'>;
  className?: string;
}): ReactNode {
  const initial = /[\p{L}\p{N}\p{Extended_Pictographic}]/u.exec(member.name)?.[0] ?? '?';
  return (
    <span
      aria-hidden
      data-initial={initial}
      className={clsx(
        'grid size-8 shrink-0 place-items-center rounded-full border font-serif text-sm font-semibold uppercase transition-colors before:content-[attr(data-initial)]',
        member.isPresent
          ? 'border-accent bg-accent text-on-accent'
          : 'border-dashed border-line-strong bg-paper text-ink-faint',
        className,
      )}
    />
  );
}
