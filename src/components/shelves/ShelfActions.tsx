import { useMutation } from '@tanstack/react-query';
import { Download, FileUp, Layers, Plus } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useState, useTransition, type ReactNode } from 'react';
import { api } from '@/client/api';
import { Button } from '@/components/ui/Button';
import { Dialog } from '@/components/ui/Dialog';
import { toastError } from '@/components/ui/toast';
import type { ShelfCounts } from '@/contracts/shelves';
import { ExportChoices } from './ExportChoices';

interface ShelfActionsProps {
  counts: ShelfCounts;
  onAdd: () => void;
  onImport: () => void;
}

export function ShelfActions({ counts, onAdd, onImport }: ShelfActionsProps): ReactNode {
  const router = useRouter();
  const [isExporting, setIsExporting] = useState(false);
  const [isLeaving, startLeaving] = useTransition();
  const dealing = useMutation({
    mutationFn: () => api('/api/bookdate/preferences', { method: 'PATCH', body: { dealFrom: 'want' } }),
    onSuccess: () => startLeaving(() => router.push('/bookdate')),
    onError: toastError,
  });
  const isDealing = dealing.isPending || isLeaving;

  return (
    <>
      <Button size="sm" onClick={onImport}>
        <FileUp /> Import
      </Button>
      <Button size="sm" onClick={() => setIsExporting(true)}>
        <Download /> Export
      </Button>
      <Button size="sm" className="max-sm:grow" onClick={onAdd}>
        <Plus /> Add a book
      </Button>
      {counts.shelves.want > 0 && (
        <Button
          size="sm"
          variant="primary"
          className="max-sm:grow"
          pending={isDealing}
          onClick={() => dealing.mutate()}
        >
          {!isDealing && <Layers className="max-sm:hidden" />} Pick from my want-to-read
        </Button>
      )}
      <Dialog open={isExporting} onClose={() => setIsExporting(false)} title="Export">
        <ExportChoices />
      </Dialog>
    </>
  );
}
