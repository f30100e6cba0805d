'use client';

import { useState, type ReactNode } from 'react';
import { api } from '@/client/api';
import { BookGrid } from '@/components/ui/BookGrid';
import { Button } from '@/components/ui/Button';
import { EmptyState } from '@/components/ui/EmptyState';
import { LoadFailed } from '@/components/ui/LoadFailed';
import { SearchInput } from '@/components/ui/SearchInput';
import { Spinner } from '@/components/ui/Spinner';
import { toast } from '@/components/ui/toast';
import { useLoad } from '@/components/ui/use-load';
import type { Book } from '@/contracts/book';
import { messageOf } from '@/contracts/errors';
import type { Wall } from '@/contracts/onboarding';
import { FavouriteTile } from './FavouriteTile';
import { wallTiles, type Tap, type Tile } from './wall-tiles';

const MOST_FAVOURITES = 25;
const SEARCH_PAUSE_MS = 150;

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
  const { value, onChange, initialWall, wallPath = '/api/onboarding/wall', searchPath = '/api/books' } = props;
  const [chosenAtFirst] = useState(value.join(','));
  const [taps, setTaps] = useState<Tap[]>([]);
  const [typed, setTyped] = useState('');
  const query = typed.trim();

  const wall = useLoad<Wall>(initialWall ? null : `${wallPath}?${new URLSearchParams({ chosen: chosenAtFirst })}`);
  const found = useLoad<Wall>(query ? `${searchPath}?${new URLSearchParams({ q: query, limit: '24' })}` : null, {
    debounceMs: SEARCH_PAUSE_MS,
  });
  const { error, loading, reload } = query ? found : wall;
  const tiles: Tile[] = query
    ? (found.data?.books ?? []).map((book) => ({ book }))
    : wallTiles((initialWall ?? wall.data)?.books ?? [], taps);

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
        <LoadFailed error={error} onRetry={reload} />
      ) : tiles.length > 0 ? (
        <BookGrid dense aria-label={query ? 'Search results' : 'Books to choose from'} aria-busy={loading}>
          {tiles.map((tile) => (
            <FavouriteTile
              key={tile.book.id}
              {...tile}
              chosen={value.includes(tile.book.id)}
              onToggle={() => toggle(tile.book)}
            />
          ))}
        </BookGrid>
      ) : loading ? (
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
