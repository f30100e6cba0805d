import { useState, type ReactNode } from 'react';
import { shelveBook } from '@/client/shelving';
import { BookNameDialog } from '@/components/book/BookNameDialog';
import { Field } from '@/components/ui/Field';
import type { ShelfStatus } from '@/contracts/history';
import type { Entry } from '@/contracts/shelves';
import { ShelfSelect } from './ShelfSelect';

interface AddBookDialogProps {
  /** What the reader had searched for. */
  title?: string;
  shelf?: ShelfStatus;
  onSaved: (entry: Entry) => void;
  onClose: () => void;
}

export function AddBookDialog({ title = '', shelf = 'want', ...events }: AddBookDialogProps): ReactNode {
  const [status, setStatus] = useState(shelf);
  return (
    <BookNameDialog
      heading="Add a book"
      action="Add"
      initial={{ title: title.trim(), author: '' }}
      save={(name) => shelveBook({ ...name, status })}
      {...events}
    >
      <Field label="Shelf">
        <ShelfSelect value={status} onChange={setStatus} />
      </Field>
    </BookNameDialog>
  );
}
