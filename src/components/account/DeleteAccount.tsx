'use client';

import { useMutation } from '@tanstack/react-query';
import { useId, useState, type ReactNode } from 'react';
import { api } from '@/client/api';
import { forgetReader } from '@/client/forget-reader';
import { leaveFor } from '@/client/leave';
import { Button } from '@/components/ui/Button';
import { Dialog } from '@/components/ui/Dialog';
import { Notice } from '@/components/ui/Notice';
import { Panel } from '@/components/ui/Panel';
import type { Reader } from '@/contracts/accounts';
import { PasswordField } from './PasswordField';

interface DeleteAccountProps {
  reader: Reader;
  hasPassword: boolean;
}

export function DeleteAccount(props: DeleteAccountProps): ReactNode {
  const [isAsking, setIsAsking] = useState(false);
  return (
    <>
      <Panel
        title="Delete account"
        description="Removes your shelves, swipes, requests and tokens for good."
        actions={
          <Button variant="danger" onClick={() => setIsAsking(true)}>
            Delete my account
          </Button>
        }
      />
      {isAsking && <Confirmation {...props} onClose={() => setIsAsking(false)} />}
    </>
  );
}

function Confirmation({ reader, hasPassword, onClose }: DeleteAccountProps & { onClose: () => void }): ReactNode {
  const formId = useId();
  const { mutate, isPending, error } = useMutation({
    mutationFn: async (fields: FormData) => {
      await forgetReader(reader.id, () => api('/api/account', { method: 'DELETE', body: Object.fromEntries(fields) }));
      await leaveFor('/');
    },
  });
  const footer = (
    <>
      <Button onClick={onClose}>Cancel</Button>
      <Button type="submit" form={formId} variant="danger" pending={isPending}>
        Delete for good
      </Button>
    </>
  );
  return (
    <Dialog open size="sm" title="Delete your account?" footer={footer} onClose={onClose}>
      <form
        id={formId}
        className="space-y-4"
        onSubmit={(event) => {
          event.preventDefault();
          mutate(new FormData(event.currentTarget));
        }}
      >
        <p className="text-ink-soft">
          This cannot be undone, and any book date that you host goes too. Export your books first if you want to keep
          them.
        </p>
        {hasPassword && <PasswordField label="Your password" name="password" />}
        {error && <Notice tone="error">{error.message}</Notice>}
      </form>
    </Dialog>
  );
}
