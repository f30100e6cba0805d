import { useState, type ReactNode } from 'react';
import { Field, Input } from '@/components/ui/Field';
import { FormDialog } from '@/components/ui/FormDialog';
import type { Alias } from '@/contracts/book';
import { BOOK_LIMITS } from '@/contracts/book-limits';
import type { Entry } from '@/contracts/shelves';

interface BookNameDialogProps {
  heading: string;
  action: string;
  initial: Alias;
  /** An imported book may have none, and need not be given one. */
  needsAuthor?: boolean;
  save: (name: Partial<Alias>) => Promise<Entry>;
  onSaved: (entry: Entry) => void;
  onClose: () => void;
  /** Further fields. */
  children?: ReactNode;
}

/** Asks for a book's title and author. What was typed stays if it cannot be saved. */
export function BookNameDialog(props: BookNameDialogProps): ReactNode {
  const { heading, action, initial, needsAuthor = true, save, onSaved, onClose, children } = props;
  const [title, setTitle] = useState(initial.title);
  const [author, setAuthor] = useState(initial.author);
  const submit = () => save({ title, author: author || undefined }).then(onSaved);
  return (
    <FormDialog size="sm" title={heading} submitLabel={action} onSubmit={submit} onClose={onClose}>
      <Field label="Title" hint="For a series, add its place: Mort (Discworld, #4)">
        <Input
          data-autofocus
          required
          dir="auto"
          autoComplete="off"
          maxLength={BOOK_LIMITS.titleLength}
          value={title}
          onChange={({ target }) => setTitle(target.value)}
        />
      </Field>
      <Field label="Author">
        <Input
          required={needsAuthor}
          dir="auto"
          autoComplete="off"
          autoCapitalize="words"
          maxLength={BOOK_LIMITS.nameLength}
          value={author}
          onChange={({ target }) => setAuthor(target.value)}
        />
      </Field>
      {children}
    </FormDialog>
  );
}
