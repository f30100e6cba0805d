import clsx from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import { Spinner } from './Spinner';

const VARIANTS = {
  primary: 'bg-accent text-on-accent shadow-panel hover:bg-accent-strong',
  secondary: 'border border-line-strong/60 bg-paper-raised text-ink hover:border-ink-soft',
  ghost: 'text-ink-soft hover:bg-ink/7 hover:text-ink',
  danger: 'border border-caution/50 bg-caution-wash text-caution hover:border-caution',
};

const SIZES = {
  sm: 'min-h-9 gap-1.5 px-3.5 text-sm [&_svg]:size-4',
  md: 'min-h-11 gap-2 px-5 text-[0.9375rem] [&_svg]:size-4.5',
  lg: 'min-h-12 gap-2 px-7 text-base [&_svg]:size-5',
};

export interface ButtonLook {
  variant?: keyof typeof VARIANTS;
  size?: keyof typeof SIZES;
  className?: string;
}

export function buttonClass({ variant = 'secondary', size = 'md', className }: ButtonLook = {}): string {
  return clsx(
    'inline-flex items-center justify-center rounded-full py-1 text-center leading-tight font-medium select-none disabled:pointer-events-none disabled:opacity-50 [&_svg]:shrink-0',
    VARIANTS[variant],
    SIZES[size],
    className,
  );
}

interface ButtonProps extends ComponentProps<'button'>, ButtonLook {
  /** Shows a spinner and ignores presses. Unlike `disabled`, it keeps the focus. */
  pending?: boolean;
}

export function Button({ variant, size, className, pending, onClick, children, ...rest }: ButtonProps): ReactNode {
  return (
    <button
      type="button"
      className={buttonClass({ variant, size, className })}
      aria-disabled={pending || undefined}
      onClick={pending ? (event) => event.preventDefault() : onClick}
      {...rest}
    >
      {pending && <Spinner />}
      {children}
    </button>
  );
}
