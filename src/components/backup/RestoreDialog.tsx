'use client';

import { useMutation } from '@tanstack/react-query';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { api } from '@/client/api';
import { Button } from '@/components/ui/Button';
import { ConfirmDialog } from '@/components/ui/ConfirmDialog';
import { Dialog } from '@/components/ui/Dialog';
import { toast } from '@/components/ui/toast';
import type { Reader } from '@/contracts/accounts';
import type { RestoreSummary } from '@/contracts/backup';

export interface ChosenBackup {
  name: string;
  restore(): Promise<RestoreSummary>;
}

const either = new Intl.ListFormat('en-GB', { type: 'disjunction' });

function isStillAdmin(): Promise<boolean> {
  return api<{ reader: Reader }>('/api/account').then(
    ({ reader }) => reader.isAdmin,
    () => false,
  );
}

export function RestoreDialog({ backup, onClose }: { backup: ChosenBackup; onClose: () => void }): ReactNode {
  const router = useRouter();
  const restore = useMutation({
    mutationFn: async () => {
      const { admins } = await backup.restore();
      if (!(await isStillAdmin())) return { admins };
      onClose();
      toast('The backup is restored.');
      router.refresh();
      return null;
    },
  });
  if (restore.data) return <SignInAgain admins={restore.data.admins} />;

  return (
    <ConfirmDialog
      open
      title="Replace everything?"
      confirmLabel="Restore this backup"
      danger
      pending={restore.isPending}
      error={restore.error?.message}
      onConfirm={() => restore.mutate()}
      // Closing would not stop the restore, and would hide how it ended.
      onClose={() => restore.isPending || onClose()}
    >
      <p>
        All readers, shelves and books will be as they are in{' '}
        <span className="font-medium wrap-anywhere text-ink">{backup.name}</span>. What is here now is saved first, as
        an automatic backup.
      </p>
      <p className="mt-3">
        <span className="font-medium text-ink">The backup’s accounts will apply</span>, with the passwords and API
        tokens that they had then. If yours is not among them, you will be signed out.
      </p>
    </ConfirmDialog>
  );
}

function SignInAgain({ admins }: { admins: string[] }): ReactNode {
  const leave = async (): Promise<void> => {
    await api('/api/auth/sign-out', { body: {} }).catch(() => undefined);
    window.location.assign('/');
  };
  const footer = (
    <Button variant="primary" data-autofocus onClick={leave}>
      {admins.length > 0 ? 'Go to sign in' : 'Continue'}
    </Button>
  );
  return (
    <Dialog open size="sm" title="The backup is restored" footer={footer} onClose={leave}>
      {admins.length > 0 ? (
        <div className="space-y-3 text-ink-soft">
          <p>
            Its accounts now apply, and the one that you were using is not an admin among them. Sign in as{' '}
            <span className="font-medium wrap-anywhere text-ink">{either.format(admins)}</span>, with the password from
            when the backup was made.
          </p>
          <p className="text-sm">
            Forgotten it? On the server, run <code className="whitespace-nowrap">bookdate reader reset-password</code>{' '}
            with that name.
          </p>
        </div>
      ) : (
        <p className="text-ink-soft">It has no admin, so BookDate needs to be set up again.</p>
      )}
    </Dialog>
  );
}
