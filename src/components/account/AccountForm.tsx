import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Button, type ButtonLook } from '@/components/ui/Button';
import { Notice } from '@/components/ui/Notice';
import { useHydrated } from '@/components/ui/use-hydrated';

interface AccountFormProps {
  submitLabel: string;
  button?: ButtonLook;
  /** Gets the fields by name. */
  onSubmit: (fields: Record<string, FormDataEntryValue>, form: HTMLFormElement) => Promise<unknown>;
  children: ReactNode;
}

export function AccountForm({ submitLabel, button, onSubmit, children }: AccountFormProps): ReactNode {
  const { mutate, isPending, error } = useMutation({
    mutationFn: (form: HTMLFormElement) => onSubmit(Object.fromEntries(new FormData(form)), form),
  });
  // Before hydration the browser would submit the form itself, and put the password in the address.
  const isHydrated = useHydrated();
  return (
    <form
      className="space-y-4"
      onSubmit={(event) => {
        event.preventDefault();
        mutate(event.currentTarget);
      }}
    >
      {children}
      {error && <Notice tone="error">{error.message}</Notice>}
      <Button type="submit" pending={isPending} disabled={!isHydrated} {...button}>
        {submitLabel}
      </Button>
    </form>
  );
}
