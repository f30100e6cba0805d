import { Download, FileUp, Layers } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { api } from '@/client/api';
import { Button } from '@/components/ui/Button';
import { Dialog } from '@/components/ui/Dialog';
import { toast } from '@/components/ui/toast';
import { messageOf } from '@/contracts/errors';
import type { ShelfCounts } from '@/contracts/shelves';
import { ExportChoices } from './ExportChoices';

export function ShelfActions({ counts, onImport }: { counts: ShelfCounts; onImport: () => void }): ReactNode {
  const router = useRouter();
  const [isExporting, setIsExporting] = useState(false);
  const [isDealing, setIsDealing] = useState(false);

  async function dealWanted() {
    if (counts.dealableWanted === 0)
      return toast('None of your want-to-read books is in the catalogue yet, so there is nothing to deal.');
    setIsDealing(true);
    try {
      await api('/api/bookdate/preferences', { method: 'PUT', body: { dealFrom: 'want' } });
      router.push('/bookdate');
    } catch (error) {
      setIsDealing(false);
      toast(messageOf(error), { tone: 'error' });
    }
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
