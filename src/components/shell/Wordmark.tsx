import type { ReactNode } from 'react';

export function Wordmark({ nameClassName }: { nameClassName?: string }): ReactNode {
  return (
    <span className="flex items-center gap-2 font-serif text-xl font-semibold tracking-tight md:text-[1.375rem]">
      <svg aria-hidden viewBox="0 0 24 24" className="size-6 shrink-0">
        <path d="M11.2 7.4C9.4 4 5.6 2.6 1.5 3.4v12.4c4 0 7.4 1.8 9.7 5.7z" className="fill-accent" />
        <path d="M12.8 7.4c1.8-3.4 5.6-4.8 9.7-4v12.4c-4 0-7.4 1.8-9.7 5.7z" className="fill-gilt" />
      </svg>
      <span className={nameClassName}>BookDate</span>
    </span>
  );
}
