import { useMutation, useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { api } from '@/client/api';
import { queries } from '@/client/queries';
import { Button } from '@/components/ui/Button';
import { Dialog } from '@/components/ui/Dialog';
import { Notice } from '@/components/ui/Notice';
import { SearchInput } from '@/components/ui/SearchInput';
import { Spinner } from '@/components/ui/Spinner';
import { bookPath } from './book-routes';
import type { BookDialogProps } from './BookEditor';
import { BookLine } from './BookLine';

export function MergeDialog({ book, onClose, onDone }: BookDialogProps): ReactNode {
  const [q, setQ] = useState(book.author);
  const [keptId, setKeptId] = useState<string>();
  const { data, error } = useQuery(queries.adminBooks({ q, limit: 9, show: 'all' }));
  const others = data?.books.filter(({ id }) => id !== book.id);
  const kept = others?.find(({ id }) => id === keptId);
  const merge = useMutation({
    mutationFn: async () => {
      await api(`${bookPath(book)}/merge`, { body: { into: keptId } });
      onDone(`Merged into ${kept?.title}${kept?.hidden ? ', which is hidden' : ''}.`);
    },
  });

  const failure = merge.error ?? error;
  const footer = (
    <>
      {kept?.hidden && (
        <Notice tone="warning" title="The book to keep is hidden" className="w-full">
          It stays hidden, so neither will be dealt or found in a search until you show it again.
        </Notice>
      )}
      {failure && (
        <Notice tone="error" className="w-full">
          {failure.message}
        </Notice>
      )}
      <Button onClick={onClose}>Cancel</Button>
      <Button variant="danger" disabled={!kept} pending={merge.isPending} onClick={() => merge.mutate()}>
        Merge
      </Button>
    </>
  );

  return (
    <Dialog open title="Merge a duplicate" onClose={onClose} footer={footer}>
      <div className="flex rounded-xl bg-paper-sunken p-3">
        <BookLine book={book} />
      </div>
      <p className="my-4 text-sm text-ink-soft">
        This book will go. Everyone’s shelves, swipes and requests move to the one you keep. A merge cannot be undone.
      </p>
      <SearchInput label="Find the book to keep" value={q} onChange={(event) => setQ(event.target.value)} />
      {!data && !error && <Spinner label="Loading books" />}
      {others?.length === 0 && <p className="py-6 text-center text-ink-soft">No other book matches. Try its title.</p>}
      <div role="radiogroup" aria-label="The book to keep" className="mt-2">
        {others?.map((other) => (
          <label
            key={other.id}
            className="flex cursor-pointer items-center gap-3 rounded-xl px-3 py-2 hover:bg-ink/5 has-checked:bg-accent-wash"
          >
            <BookLine book={other} />
            <input
              type="radio"
              name="kept"
              className="size-5 shrink-0"
              checked={other.id === keptId}
              onChange={() => setKeptId(other.id)}
            />
          </label>
        ))}
      </div>
    </Dialog>
  );
}
