'use client';

import clsx from 'clsx';
import { createContext, useContext, useId, type ComponentProps, type ReactNode } from 'react';

const ControlProps = createContext<{ id?: string; 'aria-describedby'?: string; 'aria-invalid'?: boolean }>({});

interface FieldProps {
  label: ReactNode;
  hint?: ReactNode;
  error?: string | null;
  className?: string;
  children: ReactNode;
}

/** Labels and describes the one Input, Textarea or Select inside it. */
export function Field({ label, hint, error, className, children }: FieldProps): ReactNode {
  const id = useId();
  const noteId = error || hint ? `${id}-note` : undefined;
  return (
    <div className={clsx('flex min-w-0 flex-col gap-1.5', className)}>
      <label htmlFor={id} className="text-sm font-medium">
        {label}
      </label>
      <ControlProps value={{ id, 'aria-describedby': noteId, 'aria-invalid': error ? true : undefined }}>
        {children}
      </ControlProps>
      {noteId && (
        <p
          id={noteId}
          role={error ? 'alert' : undefined}
          className={clsx('text-[0.8125rem]', error ? 'font-medium text-caution' : 'text-ink-faint')}
        >
          {error || hint}
        </p>
      )}
    </div>
  );
}

export function Input({ className, ...rest }: ComponentProps<'input'>): ReactNode {
  return <input {...useContext(ControlProps)} className={clsx('control', className)} {...rest} />;
}

export function Textarea({ className, ...rest }: ComponentProps<'textarea'>): ReactNode {
  return <textarea rows={3} {...useContext(ControlProps)} className={clsx('control py-2.5', className)} {...rest} />;
}

export function Select({ className, ...rest }: ComponentProps<'select'>): ReactNode {
  return <select {...useContext(ControlProps)} className={clsx('control', className)} {...rest} />;
}
