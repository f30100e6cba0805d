import clsx from 'clsx';
import type { ReactNode } from 'react';

const STAR = 'M10 1.6l2.5 5.5 6 .7-4.4 4 1.2 6L10 14.8l-5.3 3 1.2-6-4.4-4 6-.7z';
const RATINGS = [1, 2, 3, 4, 5];

/** A rating out of five, fractions included. It is as tall as the text around it. */
export function Stars({ value, className }: { value: number; className?: string }): ReactNode {
  const row = RATINGS.map((rating) => <path key={rating} d={STAR} transform={`translate(${(rating - 1) * 20})`} />);
  return (
    <svg
      role="img"
      aria-label={`${Number(value.toFixed(2))} out of 5 stars`}
      viewBox="0 0 100 20"
      className={clsx('inline-block h-[1em] w-[5em] shrink-0 text-gilt', className)}
    >
      <g fill="none" stroke="currentColor" strokeLinejoin="round">
        {row}
      </g>
      <svg width={value * 20} fill="currentColor">
        {row}
      </svg>
    </svg>
  );
}

interface StarsInputProps {
  value: number | null;
  onChange: (rating: number) => void;
  label?: string;
  size?: 'sm' | 'lg';
  disabled?: boolean;
}

/** Buttons rather than radios, because choosing often saves at once and an arrow key must not. */
export function StarsInput({
  value,
  onChange,
  label = 'Your rating',
  size = 'lg',
  disabled,
}: StarsInputProps): ReactNode {
  return (
    <div role="group" aria-label={label} className="inline-flex text-gilt">
      {RATINGS.map((rating) => (
        <button
          key={rating}
          type="button"
          aria-label={rating === 1 ? '1 star' : `${rating} stars`}
          aria-pressed={rating === value}
          disabled={disabled}
          onClick={() => onChange(rating)}
          className={clsx(
            'rounded-full -outline-offset-2 disabled:opacity-50',
            size === 'lg' ? 'size-11 p-1.5' : 'size-7 p-1',
            rating <= Math.round(value ?? 0)
              ? 'fill-current'
              : 'fill-transparent hover:fill-gilt/40 has-[~:hover]:fill-gilt/40',
          )}
        >
          <svg aria-hidden viewBox="0 0 20 20" stroke="currentColor" strokeWidth={1.2} strokeLinejoin="round">
            <path d={STAR} />
          </svg>
        </button>
      ))}
    </div>
  );
}
