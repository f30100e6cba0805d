import type { ReactNode } from 'react';
import type { DateStore } from '@/client/dates/date-store';
import { AccountForm } from '@/components/account/AccountForm';
import { PasswordField } from '@/components/account/PasswordField';
import { Dialog } from '@/components/ui/Dialog';
import { Field, Input } from '@/components/ui/Field';

export function AccountDialog({
  store,
  name,
  onClose,
}: {
  store: DateStore;
  name: string;
  onClose: () => void;
}): ReactNode {
  async function becomeReader(fields: object): Promise<void> {
    await store.call('/account', { body: fields });
    location.reload();
  }
  return (
    <Dialog open size="sm" title="Become a reader" onClose={onClose}>
      <p className="mb-4 text-ink-soft">
        You keep your place and your swipes here, and get a deck and shelves of your own.
      </p>
      <AccountForm
        submitLabel="Create account"
        button={{ variant: 'primary', className: 'w-full' }}
        onSubmit={becomeReader}
      >
        <Field label="Name">
          <Input name="name" defaultValue={name} autoComplete="username" spellCheck={false} required maxLength={60} />
        </Field>
        <PasswordField label="Password" name="password" isNew />
      </AccountForm>
    </Dialog>
  );
}
