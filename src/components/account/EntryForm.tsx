'use client';

import type { ReactNode } from 'react';
import { api } from '@/client/api';
import { leaveFor } from '@/client/leave';
import { Field, Input } from '@/components/ui/Field';
import { AccountForm } from './AccountForm';
import { PasswordField } from './PasswordField';

interface EntryFormProps {
  way: 'sign-in' | 'sign-up';
  submitLabel: string;
  /** An invitation or the set-up token. */
  token?: string;
  next?: string;
}

export function EntryForm({ way, submitLabel, token, next = '/' }: EntryFormProps): ReactNode {
  async function enter(fields: object): Promise<void> {
    await api(`/api/auth/${way}`, { body: { ...fields, token } });
    await leaveFor(next);
  }

  return (
    <AccountForm
      submitLabel={submitLabel}
      button={{ variant: 'primary', size: 'lg', className: 'mt-2 w-full' }}
      onSubmit={enter}
    >
      <Field label="Name">
        <Input name="name" autoComplete="username" spellCheck={false} required maxLength={60} />
      </Field>
      <PasswordField label="Password" name="password" isNew={way === 'sign-up'} />
    </AccountForm>
  );
}
