import { useMutation } from '@tanstack/react-query';
import { useId, useState, type ReactNode } from 'react';
import { Button } from '@/components/ui/Button';
import { Dialog } from '@/components/ui/Dialog';
import { Field, Input } from '@/components/ui/Field';
import { Notice } from '@/components/ui/Notice';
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
  const formId = useId();
  const [title, setTitle] = useState(initial.title);
  const [author, setAuthor] = useState(initial.author);
  const saving = useMutation({ mutationFn: save });
  const footer = (
    <>
      <Button variant="ghost" onClick={onClose}>
        Cancel
      </Button>
      <Button type="submit" form={formId} variant="primary" pending={saving.isPending}>
        {action}
      </Button>
    </>
  );
  return (
    <Dialog open size="sm" title={heading} footer={footer} onClose={onClose}>
      <form
        id={formId}
        className="space-y-4"
        onSubmit={(event) => {
          event.preventDefault();
          if (!saving.isPending) saving.mutate({ title, author: author || undefined }, { onSuccess: onSaved });
        }}
      >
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
        {saving.error && <Notice tone="error">{saving.error.message}</Notice>}
      </form>
    </Dialog>
  );
}
