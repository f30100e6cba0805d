import { Check } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { DateStore } from '@/client/dates/date-store';
import { Button } from '@/components/ui/Button';
import { Dialog } from '@/components/ui/Dialog';
import { EmptyState } from '@/components/ui/EmptyState';
import { Notice } from '@/components/ui/Notice';
import { SearchInput } from '@/components/ui/SearchInput';
import { Spinner } from '@/components/ui/Spinner';
import { useLoad } from '@/components/ui/use-load';
import { useSubmit } from '@/components/ui/use-submit';
import type { Book } from '@/contracts/book';
import type { BookList } from '@/contracts/catalogue';
import { BookRow } from './BookRow';

const SEARCH_PAUSE_MS = 150;

interface NominateDialogProps {
  store: DateStore;
  /** The ids of the books on the shortlist. */
  listed: string[];
  onClose: () => void;
}

export function NominateDialog({ store, listed, onClose }: NominateDialogProps): ReactNode {
  const [typed, setTyped] = useState('');
  const query = new URLSearchParams({ q: typed.trim(), limit: '12' });
  const { data, error } = useLoad<BookList>(`${store.path}/books?${query}`, { debounceMs: SEARCH_PAUSE_MS });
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
        {error && <Notice tone="error">{error}</Notice>}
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
  const { submit, pending, error } = useSubmit(() => store.call('/nominations', { body: { bookId: book.id } }));
  const label = isListed ? 'Nominated' : 'Nominate';
  const action = (
    <Button
      size="sm"
      variant={isListed ? 'ghost' : 'secondary'}
      aria-label={`${label} ${book.title}`}
      aria-disabled={isListed || pending}
      pending={pending}
      onClick={() => isListed || submit()}
    >
      {isListed && <Check aria-hidden />}
      {label}
    </Button>
  );
  return (
    <BookRow book={book} action={action}>
      {error && (
        <p role="alert" className="mt-1 text-xs font-medium text-caution">
          {error}
        </p>
      )}
    </BookRow>
  );
}
