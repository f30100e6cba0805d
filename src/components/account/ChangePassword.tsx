'use client';

import type { ReactNode } from 'react';
import { api } from '@/client/api';
import { Panel } from '@/components/ui/Panel';
import { toast } from '@/components/ui/toast';
import { AccountForm } from './AccountForm';
import { PasswordField } from './PasswordField';

export function ChangePassword({ name }: { name: string }): ReactNode {
  async function change(fields: object, form: HTMLFormElement): Promise<void> {
    await api('/api/account/password', { method: 'PUT', body: fields });
    form.reset();
    toast('Password changed.');
  }

  return (
    <Panel title="Password" description="Changing it signs you out on your other devices. API tokens keep working.">
      <AccountForm submitLabel="Change password" onSubmit={change}>
        {/* Tells a password manager whose password this is. */}
        <input hidden readOnly autoComplete="username" value={name} />
        <div className="grid gap-4 sm:grid-cols-2">
          <PasswordField label="Current password" name="current" />
          <PasswordField label="New password" name="password" isNew />
        </div>
      </AccountForm>
    </Panel>
  );
}
