'use client';

import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { api } from '@/client/api';
import { queries } from '@/client/queries';
import { usePageQuery } from '@/client/use-page-query';
import { Button } from '@/components/ui/Button';
import { ConfirmDialog } from '@/components/ui/ConfirmDialog';
import { CopyField } from '@/components/ui/CopyField';
import { Field, Input } from '@/components/ui/Field';
import { Panel } from '@/components/ui/Panel';
import type { ApiToken } from '@/contracts/accounts';
import { longDate } from '@/contracts/wording';
import { AccountForm } from './AccountForm';

type NewToken = ApiToken & { token: string };

export function ApiTokens({ initial }: { initial: { tokens: ApiToken[] } }): ReactNode {
  const { tokens } = usePageQuery(queries.tokens, initial).data;
  const [fresh, setFresh] = useState<NewToken>();
  const [doomed, setDoomed] = useState<ApiToken>();

  async function create(fields: object, form: HTMLFormElement): Promise<void> {
    setFresh(await api<NewToken>('/api/account/tokens', { body: fields }));
    form.reset();
  }

  const revoking = useMutation({
    mutationFn: async ({ id }: ApiToken) => {
      await api(`/api/account/tokens/${encodeURIComponent(id)}`, { method: 'DELETE' });
      if (fresh?.id === id) setFresh(undefined);
      setDoomed(undefined);
    },
  });

  return (
    <Panel
      title="API tokens"
      description={
        <>
          A token lets a program act as you.{' '}
          <a className="link" href="/api/openapi.json">
            The API is described here
          </a>
          .
        </>
      }
    >
      <AccountForm submitLabel="Create token" onSubmit={create}>
        <Field label="What it is for">
          <Input name="name" required maxLength={60} autoComplete="off" placeholder="Home dashboard" />
        </Field>
      </AccountForm>
      {fresh && (
        <div className="mt-5 rounded-xl bg-accent-wash p-4">
          <CopyField label="Your new token" value={fresh.token} hint="Copy it now. It will not be shown again." />
        </div>
      )}
      {tokens.length > 0 && (
        <ul aria-label="Your tokens" className="mt-5 -mb-2 divide-y border-t">
          {tokens.map((token) => (
            <li key={token.id} className="flex items-center justify-between gap-4 py-2.5">
              <p className="min-w-0 font-medium">
                {token.name}
                <span className="block text-[0.8125rem] font-normal text-ink-faint">
                  Made {longDate(token.createdAt)}
                </span>
              </p>
              <Button size="sm" variant="ghost" aria-label={`Revoke ${token.name}`} onClick={() => setDoomed(token)}>
                Revoke
              </Button>
            </li>
          ))}
        </ul>
      )}
      {doomed && (
        <ConfirmDialog
          open
          danger
          title="Revoke this token?"
          confirmLabel="Revoke"
          pending={revoking.isPending}
          error={revoking.error?.message}
          onConfirm={() => revoking.mutate(doomed)}
          onClose={() => {
            setDoomed(undefined);
            revoking.reset();
          }}
        >
          Any program that uses “{doomed.name}” will stop working.
        </ConfirmDialog>
      )}
    </Panel>
  );
}
