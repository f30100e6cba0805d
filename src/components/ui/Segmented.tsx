import clsx from 'clsx';
import { useId, type ReactNode } from 'react';

interface SegmentedProps<Value extends string> {
  label: string;
  options: readonly { value: Value; label: ReactNode }[];
  value: Value | undefined;
  onChange: (value: Value) => void;
  className?: string;
}

/** One choice of a few. Native radio buttons bring the arrow keys. */
export function Segmented<Value extends string>(props: SegmentedProps<Value>): ReactNode {
  const { label, options, value, onChange, className } = props;
  const name = useId();
  return (
    <div
      role="radiogroup"
      aria-label={label}
      className={clsx('flex max-w-full overflow-x-auto rounded-full border bg-paper-sunken p-0.5', className)}
    >
      {options.map((option) => (
        <label
          key={option.value}
          className="relative flex min-h-9 flex-auto items-center justify-center gap-1.5 rounded-full px-3.5 text-sm font-medium whitespace-nowrap text-ink-soft has-checked:bg-accent has-checked:text-on-accent"
        >
          <input
            type="radio"
            name={name}
            checked={option.value === value}
            onChange={() => onChange(option.value)}
            className="absolute inset-0 size-full cursor-pointer appearance-none rounded-full outline-offset-0"
          />
          {option.label}
        </label>
      ))}
    </div>
  );
}
