import clsx from 'clsx';
import { useId, type ComponentProps, type ReactNode } from 'react';

interface SwitchProps extends Omit<ComponentProps<'input'>, 'onChange'> {
  label: ReactNode;
  hint?: ReactNode;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function Switch({ label, hint, onChange, className, ...rest }: SwitchProps): ReactNode {
  const id = useId();
  return (
    <label className={clsx('flex min-h-11 cursor-pointer items-center justify-between gap-4 py-1.5', className)}>
      <span className="min-w-0">
        <span id={`${id}-label`} className="block text-[0.9375rem] font-medium">
          {label}
        </span>
        <span id={`${id}-hint`} className="block text-[0.8125rem] text-ink-faint">
          {hint}
        </span>
      </span>
      <span className="relative flex shrink-0">
        <input
          type="checkbox"
          role="switch"
          aria-labelledby={`${id}-label`}
          aria-describedby={`${id}-hint`}
          onChange={(event) => onChange(event.target.checked)}
          className="peer h-6.5 w-11 cursor-pointer appearance-none rounded-full border border-line-strong bg-paper-sunken checked:border-accent checked:bg-accent disabled:opacity-50"
          {...rest}
        />
        <span className="pointer-events-none absolute top-1 left-1 size-4.5 rounded-full bg-line-strong transition-transform peer-checked:translate-x-4.5 peer-checked:bg-on-accent" />
      </span>
    </label>
  );
}
