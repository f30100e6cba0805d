import type { ReactNode } from 'react';
import { api } from '@/client/api';
import type { Alias } from '@/contracts/book';
import { splitSeries, titleWithSeries } from '@/contracts/identity';
import type { Entry, EntryChange } from '@/contracts/shelves';
import { BookNameDialog } from './BookNameDialog';

interface RenameDialogProps {
  entry: Pick<Entry, 'id' | 'title' | 'author' | 'series'>;
  onSaved: (entry: Entry) => void;
  onClose: () => void;
}

export function RenameDialog({ entry, ...events }: RenameDialogProps): ReactNode {
  const shown = titleWithSeries(entry);
  function save({ title = shown, author }: Partial<Alias>): Promise<Entry> {
    const hasLostSeries = shown !== entry.title && splitSeries(title).series === null;
    const body: EntryChange = { author, ...(title !== shown && { title }), ...(hasLostSeries && { series: null }) };
    return api(`/api/shelves/${encodeURIComponent(entry.id)}`, { method: 'PATCH', body });
  }
  return (
    <BookNameDialog
      heading="Edit title and author"
      action="Save"
      initial={{ title: shown, author: entry.author }}
      needsAuthor={entry.author !== ''}
      save={save}
      {...events}
    />
  );
}
