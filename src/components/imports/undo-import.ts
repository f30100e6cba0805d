import { api } from '@/client/api';
import { toast } from '@/components/ui/toast';
import type { UndoneImport } from '@/contracts/imports';
import { countOf } from '@/contracts/wording';

export async function undoImport(id: string): Promise<void> {
  const { kept } = await api<UndoneImport>(`/api/imports/${id}`, { method: 'DELETE' });
  toast(kept > 0 ? `Import undone, but for ${countOf(kept, 'book')} that you have changed since.` : 'Import undone.');
}
