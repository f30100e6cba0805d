import clsx from 'clsx';
import type { ComponentProps, ReactNode } from 'react';

/** A list of BookTiles: three across on a phone, more as there is room. */
export function BookGrid({ dense, className, ...rest }: ComponentProps<'ul'> & { dense?: boolean }): ReactNode {
  return (
    <ul
      className={clsx(
        'grid grid-cols-[repeat(auto-fill,minmax(5.5rem,1fr))] gap-x-3.5 gap-y-6',
        dense
          ? 'sm:grid-cols-[repeat(auto-fill,minmax(6.25rem,1fr))] sm:gap-x-4.5'
          : 'sm:grid-cols-[repeat(auto-fill,minmax(8.25rem,1fr))] sm:gap-x-6 sm:gap-y-8',
        className,
      )}
      {...rest}
    />
  );
}
