import { useState, type ReactNode } from 'react';
import { Field, Textarea } from '@/components/ui/Field';
import { countOf } from '@/contracts/wording';
import { MAX_NOTE_LENGTH } from '@/contracts/request-limits';
import type { QueueRow } from '@/contracts/requests';
import { FormDialog } from '@/components/ui/FormDialog';

interface DeclineDialogProps {
  rows: QueueRow[];
  onDecline: (note: string) => Promise<void>;
  onClose: () => void;
}

export function DeclineDialog({ rows, onDecline, onClose }: DeclineDialogProps): ReactNode {
  const [note, setNote] = useState('');
  return (
    <FormDialog
      size="sm"
      title={`Decline ${rows.length > 1 ? countOf(rows.length, 'book') : rows[0]?.book.title}`}
      submitLabel="Decline"
      onSubmit={() => onDecline(note).then(onClose)}
      onClose={onClose}
    >
      <Field label="Note (optional)" hint="Everyone who asked will see it.">
        <Textarea
          data-autofocus
          maxLength={MAX_NOTE_LENGTH}
          value={note}
          onChange={(event) => setNote(event.target.value)}
        />
      </Field>
    </FormDialog>
  );
}
