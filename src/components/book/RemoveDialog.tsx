import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api } from '@/client/api';
import { ConfirmDialog } from '@/components/ui/ConfirmDialog';
import { toast } from '@/components/ui/toast';
import type { CancelReply } from '@/contracts/requests';

interface RemoveDialogProps {
  entryId: string;
  /** A book that only its reader has is gone altogether. */
  isOwn: boolean;
  onRemoved: () => void;
  onClose: () => void;
}

export function RemoveDialog({ entryId, isOwn, onRemoved, onClose }: RemoveDialogProps): ReactNode {
  const { mutate, isPending, error } = useMutation({
    mutationFn: () =>
      api<CancelReply>(`/api/shelves/${encodeURIComponent(entryId)}?cancelRequest=1`, { method: 'DELETE' }),
    onSuccess({ notice }) {
      if (notice) toast(notice, { tone: 'error' });
      onRemoved();
    },
  });
  return (
    <ConfirmDialog
      open
      onClose={onClose}
      onConfirm={() => mutate()}
      title="Remove this book?"
      confirmLabel="Remove"
      danger
      pending={isPending}
      error={error?.message}
    >
      Its rating, dates and review go with it, as does any request that you made for it.
      {!isOwn && ' It may be dealt to you again.'}
    </ConfirmDialog>
  );
}
