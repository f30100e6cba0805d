import type { ReactNode } from 'react';
import { api } from '@/client/api';
import type { Entry } from '@/contracts/shelves';
import { BookNameDialog } from './BookNameDialog';

interface RenameDialogProps {
  entry: Pick<Entry, 'id' | 'title' | 'author'>;
  onSaved: (entry: Entry) => void;
  onClose: () => void;
}

export function RenameDialog({ entry, ...events }: RenameDialogProps): ReactNode {
  return (
    <BookNameDialog
      heading="Edit title and author"
      action="Save"
      initial={entry}
      needsAuthor={entry.author !== ''}
      save={(body) => api(`/api/shelves/${encodeURIComponent(entry.id)}`, { method: 'PATCH', body })}
      {...events}
    />
  );
}
