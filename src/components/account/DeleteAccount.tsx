'use client';

import { useState, type ReactNode } from 'react';
import { api } from '@/client/api';
import { forgetReader } from '@/client/forget-reader';
import { Button } from '@/components/ui/Button';
import { ConfirmDialog } from '@/components/ui/ConfirmDialog';
import { Panel } from '@/components/ui/Panel';
import { useSubmit } from '@/components/ui/use-submit';
import type { Reader } from '@/contracts/accounts';

export function DeleteAccount({ reader }: { reader: Reader }): ReactNode {
  const [isAsking, setIsAsking] = useState(false);
  const { submit, pending, error, clearError } = useSubmit(async () => {
    await forgetReader(reader.id, () => api('/api/account', { method: 'DELETE' }));
    location.replace('/');
  });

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
      <ConfirmDialog
        open={isAsking}
        danger
        title="Delete your account?"
        confirmLabel="Delete for good"
        pending={pending}
        error={error}
        onConfirm={() => submit()}
        onClose={() => {
          setIsAsking(false);
          clearError();
        }}
      >
        This cannot be undone. Export your books first if you want to keep them.
      </ConfirmDialog>
    </>
  );
}
