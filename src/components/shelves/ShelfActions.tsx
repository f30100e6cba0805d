import { useMutation } from '@tanstack/react-query';
import { Download, FileUp, Layers } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useState, useTransition, type ReactNode } from 'react';
import { api } from '@/client/api';
import { Button } from '@/components/ui/Button';
import { Dialog } from '@/components/ui/Dialog';
import { toast, toastError } from '@/components/ui/toast';
import type { ShelfCounts } from '@/contracts/shelves';
import { ExportChoices } from './ExportChoices';

export function ShelfActions({ counts, onImport }: { counts: ShelfCounts; onImport: () => void }): ReactNode {
  const router = useRouter();
  const [isExporting, setIsExporting] = useState(false);
  const [isLeaving, startLeaving] = useTransition();
  const dealing = useMutation({
    mutationFn: () => api('/api/bookdate/preferences', { method: 'PATCH', body: { dealFrom: 'want' } }),
    onSuccess: () => startLeaving(() => router.push('/bookdate')),
    onError: toastError,
  });
  const isDealing = dealing.isPending || isLeaving;

  function dealWanted(): void {
    if (counts.dealableWanted > 0) dealing.mutate();
    else toast('None of your want-to-read books is in the catalogue yet, so there is nothing to deal.');
  }

  return (
    <>
      <Button size="sm" onClick={onImport}>
        <FileUp /> Import
      </Button>
      <Button size="sm" onClick={() => setIsExporting(true)}>
        <Download /> Export
      </Button>
      {counts.shelves.want > 0 && (
        <Button size="sm" variant="primary" className="max-sm:w-full" pending={isDealing} onClick={dealWanted}>
          {!isDealing && <Layers />} Pick from my want-to-read
        </Button>
      )}
      <Dialog open={isExporting} onClose={() => setIsExporting(false)} title="Export">
        <ExportChoices />
      </Dialog>
    </>
  );
}
