import clsx from 'clsx';
import { Search } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';

export function SearchInput({ label, className, ...rest }: ComponentProps<'input'> & { label: string }): ReactNode {
  return (
    <div className={clsx('relative', className)}>
      <Search
        aria-hidden
        className="pointer-events-none absolute top-1/2 left-4 size-4.5 -translate-y-1/2 text-ink-faint"
      />
      <input
        type="search"
        aria-label={label}
        placeholder={label}
        autoComplete="off"
        spellCheck={false}
        maxLength={200}
        className="control rounded-full pl-11"
        {...rest}
      />
    </div>
  );
}
