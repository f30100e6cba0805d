import type { ReactNode } from 'react';
import { Button, type ButtonLook } from '@/components/ui/Button';
import { Notice } from '@/components/ui/Notice';
import { useHydrated } from '@/components/ui/use-hydrated';
import { useSubmit } from '@/components/ui/use-submit';

interface AccountFormProps {
  submitLabel: string;
  button?: ButtonLook;
  /** Gets the fields by name. */
  onSubmit: (fields: Record<string, FormDataEntryValue>, form: HTMLFormElement) => Promise<unknown>;
  children: ReactNode;
}

export function AccountForm({ submitLabel, button, onSubmit, children }: AccountFormProps): ReactNode {
  const { submit, pending, error } = useSubmit(onSubmit);
  // Before hydration the browser would submit the form itself, and put the password in the address.
  const isHydrated = useHydrated();
  return (
    <form
      className="space-y-4"
      onSubmit={(event) => {
        event.preventDefault();
        void submit(Object.fromEntries(new FormData(event.currentTarget)), event.currentTarget);
      }}
    >
      {children}
      {error && <Notice tone="error">{error}</Notice>}
      <Button type="submit" pending={pending} disabled={!isHydrated} {...button}>
        {submitLabel}
      </Button>
    </form>
  );
}
