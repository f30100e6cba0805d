import { useMutation, useQuery } from '@tanstack/react-query';
import { Eye, EyeOff, Merge, Pencil } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { api } from '@/client/api';
import { queries } from '@/client/queries';
import { Button } from '@/components/ui/Button';
import { IconButton } from '@/components/ui/IconButton';
import { LoadFailed } from '@/components/ui/LoadFailed';
import { Panel } from '@/components/ui/Panel';
import { SearchInput } from '@/components/ui/SearchInput';
import { Segmented } from '@/components/ui/Segmented';
import { Spinner } from '@/components/ui/Spinner';
import { toast, toastError } from '@/components/ui/toast';
import type { AdminBook, AdminBookQuery } from '@/contracts/catalogue';
import { bookPath } from './book-routes';
import { BookEditor } from './BookEditor';
import { BookLine } from './BookLine';
import { MergeDialog } from './MergeDialog';

const LIMITS = { first: 10, most: 200 };
const SHOW = [
  { value: 'all', label: 'All' },
  { value: 'hidden', label: 'Hidden' },
] as const;

export function BookManager({ bookCount }: { bookCount: number }): ReactNode {
  const [query, setQuery] = useState<AdminBookQuery>({ q: '', show: 'all', limit: LIMITS.first });
  const [open, setOpen] = useState<{ dialog: 'edit' | 'merge'; book: AdminBook }>();
  const { data, error, refetch } = useQuery(queries.adminBooks(query, bookCount));

  function finishDialog(message: string): void {
    setOpen(undefined);
    toast(message);
  }

  const { mutate: toggleHidden } = useMutation({
    mutationFn: (book: AdminBook) => api(bookPath(book), { method: 'PATCH', body: { hidden: !book.hidden } }),
    onSuccess: (_reply, { hidden, title }) =>
      toast(hidden ? `${title} is back.` : `${title} is hidden from decks and search.`),
    onError: toastError,
  });

  return (
    <Panel
      title="Edit, hide or merge"
      description="Your changes stay when a source is updated."
      actions={
        <Segmented label="Show" options={SHOW} value={query.show} onChange={(show) => setQuery({ ...query, show })} />
      }
    >
      <SearchInput
        label="Find a book"
        value={query.q}
        onChange={(event) => setQuery({ ...query, q: event.target.value, limit: LIMITS.first })}
      />
      {error && (
        <div className="mt-4">
          <LoadFailed error={error} onRetry={refetch} />
        </div>
      )}
      {!data && !error && <Spinner label="Loading books" />}
      {data?.books.length === 0 && (
        <p className="py-8 text-center text-ink-soft">
          {query.q
            ? 'No book matches. Try fewer words.'
            : query.show === 'hidden'
              ? 'No book is hidden.'
              : 'There are no books yet.'}
        </p>
      )}
      <ul className="mt-2 divide-y">
        {data?.books.map((book) => (
          <li key={book.id} className="flex items-center py-2.5">
            <BookLine book={book} />
            <IconButton size="sm" label={`Edit ${book.title}`} onClick={() => setOpen({ dialog: 'edit', book })}>
              <Pencil />
            </IconButton>
            <IconButton
              size="sm"
              label={`${book.hidden ? 'Show' : 'Hide'} ${book.title}`}
              onClick={() => toggleHidden(book)}
            >
              {book.hidden ? <Eye /> : <EyeOff />}
            </IconButton>
            <IconButton size="sm" label={`Merge ${book.title}`} onClick={() => setOpen({ dialog: 'merge', book })}>
              <Merge />
            </IconButton>
          </li>
        ))}
      </ul>
      {data?.books.length === query.limit && query.limit < LIMITS.most && (
        <Button
          variant="ghost"
          size="sm"
          className="mt-2 w-full"
          onClick={() => setQuery({ ...query, limit: Math.min(LIMITS.most, query.limit * 3) })}
        >
          Show more
        </Button>
      )}
      {open?.dialog === 'edit' && (
        <BookEditor book={open.book} onClose={() => setOpen(undefined)} onDone={finishDialog} />
      )}
      {open?.dialog === 'merge' && (
        <MergeDialog book={open.book} onClose={() => setOpen(undefined)} onDone={finishDialog} />
      )}
    </Panel>
  );
}
