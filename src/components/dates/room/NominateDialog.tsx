import { useMutation, useQuery } from '@tanstack/react-query';
import { Check } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { DateStore } from '@/client/dates/date-store';
import { queries } from '@/client/queries';
import { Button } from '@/components/ui/Button';
import { Dialog } from '@/components/ui/Dialog';
import { EmptyState } from '@/components/ui/EmptyState';
import { Notice } from '@/components/ui/Notice';
import { SearchInput } from '@/components/ui/SearchInput';
import { Spinner } from '@/components/ui/Spinner';
import type { Book } from '@/contracts/book';
import { BookRow } from './BookRow';

interface NominateDialogProps {
  store: DateStore;
  /** The ids of the books on the shortlist. */
  listed: string[];
  onClose: () => void;
}

export function NominateDialog({ store, listed, onClose }: NominateDialogProps): ReactNode {
  const [typed, setTyped] = useState('');
  const { data, error } = useQuery(queries.bookSearch(typed.trim(), 12, `${store.path}/books`));
  const done = (
    <Button variant="primary" onClick={onClose}>
      Done
    </Button>
  );
  return (
    <Dialog open title="Nominate a book" footer={done} onClose={onClose}>
      <div className="min-h-[60dvh] space-y-5">
        <SearchInput
          data-autofocus
          label="Search by title or author"
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        {error && <Notice tone="error">{error.message}</Notice>}
        {!data && !error && <Spinner label="Fetching books" />}
        {data?.books.length === 0 && (
          <EmptyState as="h3" title="No book by that name">
            Try the author’s name, or ask the admin to add the book.
          </EmptyState>
        )}
        <ul className="divide-y empty:hidden">
          {data?.books.map((book) => (
            <Candidate key={book.id} book={book} store={store} isListed={listed.includes(book.id)} />
          ))}
        </ul>
      </div>
    </Dialog>
  );
}

function Candidate({ book, store, isListed }: { book: Book; store: DateStore; isListed: boolean }): ReactNode {
  const { mutate, isPending, error } = useMutation({
    mutationFn: () => store.call('/nominations', { body: { bookId: book.id } }),
  });
  const label = isListed ? 'Nominated' : 'Nominate';
  const action = (
    <Button
      size="sm"
      variant={isListed ? 'ghost' : 'secondary'}
      aria-label={`${label} ${book.title}`}
      aria-disabled={isListed || isPending}
      pending={isPending}
      onClick={() => isListed || mutate()}
    >
      {isListed && <Check aria-hidden />}
      {label}
    </Button>
  );
  return (
    <BookRow book={book} action={action}>
      {error && (
        <p role="alert" className="mt-1 text-xs font-medium text-caution">
          {error.message}
        </p>
      )}
    </BookRow>
  );
}
