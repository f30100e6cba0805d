import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { queries } from '@/client/queries';
import { BookCover } from '@/components/covers/BookCover';
import { Badge } from '@/components/ui/Badge';
import { Button } from '@/components/ui/Button';
import { Notice } from '@/components/ui/Notice';
import { SearchInput } from '@/components/ui/SearchInput';
import { Spinner } from '@/components/ui/Spinner';
import { placeInSeries } from '@/contracts/book-names';
import { SHELF_NAMES } from '@/contracts/shelf-names';
import type { Entry, EntryChange } from '@/contracts/shelves';
import { JoinEntries } from './JoinEntries';

interface MatchFinderProps {
  entry: Entry;
  onChoose: (change: EntryChange) => void;
  onCancel: () => void;
}

export function MatchFinder({ entry, onChoose, onCancel }: MatchFinderProps): ReactNode {
  // The title has already failed to match, often because it is in another language.
  const [text, setText] = useState(entry.author || entry.title);
  const { data, error, isLoading } = useQuery(queries.matches(text.trim()));
  const [twinId, setTwinId] = useState<string>();
  const twin = data?.find(({ shelved }) => shelved && shelved.id === twinId)?.shelved;
  if (twin) return <JoinEntries entry={entry} twin={twin} onJoin={onChoose} onBack={() => setTwinId(undefined)} />;

  return (
    <div className="space-y-3">
      <p className="text-sm text-ink-soft wrap-anywhere">
        Which book is “<bdi>{entry.title}</bdi>”? Your rating, dates and review stay.
      </p>
      <SearchInput
        autoFocus
        label="Search the catalogue"
        value={text}
        onChange={(event) => setText(event.target.value)}
      />
      {error && <Notice tone="error">{error.message}</Notice>}
      {isLoading && <Spinner label="Searching…" />}
      {data?.length === 0 && (
        <p role="status" className="py-4 text-center text-sm text-ink-faint">
          Nothing found. Try the title, or fewer words.
        </p>
      )}
      <ul aria-label="Catalogue books">
        {data?.map(({ book, shelved }) => (
          <li key={book.id}>
            <button
              type="button"
              onClick={() =>
                shelved && shelved.id !== entry.id ? setTwinId(shelved.id) : onChoose({ bookId: book.id })
              }
              className="flex w-full items-center gap-3 rounded-xl p-2 text-left hover:bg-accent-wash"
            >
              <span className="block w-9 shrink-0">
                <BookCover book={book} className="shadow-book" />
              </span>
              <span dir="auto" className="min-w-0">
                <span className="line-clamp-2 font-serif leading-tight font-semibold">{book.title}</span>
                <span className="block truncate text-sm text-ink-faint">
                  {[book.author, book.year, book.series && placeInSeries(book.series)].filter(Boolean).join(' · ')}
                </span>
                {shelved && (
                  <Badge tone={shelved.id === entry.id ? 'neutral' : 'accent'} className="mt-1">
                    {shelved.id === entry.id ? 'Its match now' : `On your shelves: ${SHELF_NAMES[shelved.status]}`}
                  </Badge>
                )}
              </span>
            </button>
          </li>
        ))}
      </ul>
      <div className="flex flex-wrap gap-2 *:grow">
        <Button onClick={onCancel}>Back</Button>
        {entry.bookId && <Button onClick={() => onChoose({ bookId: null })}>It is none of these</Button>}
      </div>
    </div>
  );
}
