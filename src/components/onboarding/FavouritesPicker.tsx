'use client';

import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { api } from '@/client/api';
import { queries } from '@/client/queries';
import { BookGrid } from '@/components/ui/BookGrid';
import { Button } from '@/components/ui/Button';
import { EmptyState } from '@/components/ui/EmptyState';
import { LoadFailed } from '@/components/ui/LoadFailed';
import { SearchInput } from '@/components/ui/SearchInput';
import { Spinner } from '@/components/ui/Spinner';
import { toast } from '@/components/ui/toast';
import type { Book } from '@/contracts/book';
import { messageOf } from '@/contracts/errors';
import type { Wall } from '@/contracts/onboarding';
import { FavouriteTile } from './FavouriteTile';
import { wallTiles, type Tap, type Tile } from './wall-tiles';

const MOST_FAVOURITES = 25;

interface FavouritesPickerProps {
  /** Book ids. Those it starts with come first on the wall. */
  value: string[];
  onChange: (bookIds: string[]) => void;
  /** The wall, when the server has read it already. */
  initialWall?: Wall;
  wallPath?: string;
  searchPath?: string;
}

export function FavouritesPicker(props: FavouritesPickerProps): ReactNode {
  const { value, onChange, initialWall, wallPath = '/api/onboarding/wall', searchPath } = props;
  const [chosenAtFirst] = useState(value.join(','));
  const [taps, setTaps] = useState<Tap[]>([]);
  const [typed, setTyped] = useState('');
  const query = typed.trim();

  const wall = useQuery({ ...queries.wall(wallPath, chosenAtFirst), initialData: initialWall });
  const found = useQuery({ ...queries.bookSearch(query, 24, searchPath), enabled: query !== '' });
  const { data, error, isFetching, refetch } = query ? found : wall;
  const books = data?.books ?? [];
  const tiles: Tile[] = query ? books.map((book) => ({ book })) : wallTiles(books, taps);

  function toggle(book: Book): void {
    if (value.includes(book.id)) return onChange(value.filter((id) => id !== book.id));
    if (value.length >= MOST_FAVOURITES) return toast(`${MOST_FAVOURITES} is the most. Take one out to add another.`);
    onChange([...value, book.id]);
    if (!taps.some((tap) => tap.book.id === book.id)) void showRelated(book);
  }

  async function showRelated(book: Book): Promise<void> {
    setTaps((earlier) => [...earlier, { book, related: [] }]);
    try {
      const { books } = await api<Wall>(`${wallPath}?${new URLSearchParams({ like: book.id })}`);
      setTaps((all) => all.map((tap) => (tap.book.id === book.id ? { book, related: books } : tap)));
    } catch (failure) {
      toast(`No related books to show. ${messageOf(failure)}`, { tone: 'error' });
    }
  }

  return (
    <div className="space-y-6">
      <SearchInput
        label="Search by title or author"
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
        // Inside a form, Enter would submit it.
        onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
      />
      {error ? (
        <LoadFailed error={error} onRetry={refetch} />
      ) : tiles.length > 0 ? (
        <BookGrid dense aria-label={query ? 'Search results' : 'Books to choose from'} aria-busy={isFetching}>
          {tiles.map((tile) => (
            <FavouriteTile
              key={tile.book.id}
              {...tile}
              chosen={value.includes(tile.book.id)}
              onToggle={() => toggle(tile.book)}
            />
          ))}
        </BookGrid>
      ) : isFetching ? (
        <Spinner label="Fetching books" />
      ) : (
        <EmptyState title={query ? 'No book by that name' : 'No books yet'}>
          {query
            ? 'Try the author’s name, or another book that you loved.'
            : 'The admin can add some under Admin, then Catalogue.'}
        </EmptyState>
      )}
      {query && (
        <div className="text-center">
          <Button onClick={() => setTyped('')}>Back to all books</Button>
        </div>
      )}
    </div>
  );
}
