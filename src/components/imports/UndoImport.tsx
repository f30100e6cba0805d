'use client';

import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { api } from '@/client/api';
import { Button, type ButtonLook } from '@/components/ui/Button';
import { ConfirmDialog } from '@/components/ui/ConfirmDialog';
import { toast } from '@/components/ui/toast';
import type { UndoneImport } from '@/contracts/imports';
import { countOf } from '@/contracts/wording';

interface UndoImportProps extends Pick<ButtonLook, 'size'> {
  done: { id: string; added: number; updated: number };
  onUndone?: () => void;
}

/** Asks first, since hundreds of books may go. */
export function UndoImport({ done: { id, added, updated }, size, onUndone }: UndoImportProps): ReactNode {
  const [isAsking, setIsAsking] = useState(false);
  const { mutate, reset, isPending, error } = useMutation({
    mutationFn: async () => {
      const { kept } = await api<UndoneImport>(`/api/imports/${id}`, { method: 'DELETE' });
      setIsAsking(false);
      toast(
        kept > 0 ? `Import undone, but for ${countOf(kept, 'book')} that you have changed since.` : 'Import undone.',
      );
      onUndone?.();
    },
  });
  const effects = [
    added > 0 && `takes ${countOf(added, 'book')} off your shelves`,
    updated > 0 && `puts back what it changed in ${countOf(updated, 'book')}`,
  ].filter(Boolean);

  function ask() {
    reset();
    setIsAsking(true);
  }

  return (
    <>
      <Button size={size} onClick={ask}>
        Undo import
      </Button>
      <ConfirmDialog
        open={isAsking}
        onClose={() => setIsAsking(false)}
        onConfirm={() => mutate()}
        title="Undo this import?"
        confirmLabel="Undo it"
        danger
        pending={isPending}
        error={error?.message}
      >
        This {effects.join(', and ') || 'takes back what the file brought'}. Books that you have rated, moved or
        requested since stay as they are.
      </ConfirmDialog>
    </>
  );
}
