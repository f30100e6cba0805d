'use client';

import { useQuery } from '@tanstack/react-query';
import { useSearchParams } from 'next/navigation';
import { useEffect, useState, type ReactNode } from 'react';
import { queries } from '@/client/queries';
import { bookPath } from '@/components/ui/book-path';
import { BookGrid } from '@/components/ui/BookGrid';
import { BookTile } from '@/components/ui/BookTile';
import { EmptyState } from '@/components/ui/EmptyState';
import { LinkButton } from '@/components/ui/LinkButton';
import { LoadFailed } from '@/components/ui/LoadFailed';
import { SearchInput } from '@/components/ui/SearchInput';
import type { Book } from '@/contracts/book';
import type { BookList } from '@/contracts/catalogue';
import { countOf, listed, yearName } from '@/contracts/wording';
import { AddMissingBook } from './AddMissingBook';
import { DealThese } from './DealThese';
import { OpenLibraryResults } from './OpenLibraryResults';

/** With fewer local results than this, Open Library is asked without a tap. */
const FEW_RESULTS = 4;

interface BookSearchProps {
  /** What the server found for the address it was asked for. */
  first: BookList & { q: string };
  limit: number;
  hasOpenLibrary: boolean;
  isAdmin: boolean;
  fixedAge: number | null;
}

export function BookSearch({ first, limit, hasOpenLibrary, isAdmin, fixedAge }: BookSearchProps): ReactNode {
  // From the address, which going back restores, rather than from `first`.
  const [typed, setTyped] = useState(useSearchParams().get('q')?.slice(0, 200) ?? '');
  const [hasTyped, setHasTyped] = useState(typed !== first.q);
  const q = typed.trim();
  const {
    data,
    error,
    isFetching: loading,
    refetch,
  } = useQuery({ ...queries.bookSearch(q, limit), enabled: hasTyped });
  const { books, wish } = data ?? first;

  useEffect(() => {
    if (hasTyped && !loading) history.replaceState(null, '', q ? `?${new URLSearchParams({ q })}` : location.pathname);
  }, [q, hasTyped, loading]);

  function type(text: string): void {
    setTyped(text);
    setHasTyped(true);
  }

  return (
    <>
      <form
        role="search"
        onSubmit={(event) => {
          event.preventDefault();
          // Puts a phone's keyboard away, so that the results show.
          if (matchMedia('(pointer: coarse)').matches) event.currentTarget.querySelector('input')?.blur();
        }}
      >
        <SearchInput
          name="q"
          label="Title, author, or what it’s about"
          className="max-w-2xl"
          enterKeyHint="search"
          autoFocus={!first.q}
          value={typed}
          onChange={(event) => type(event.target.value)}
          // What was typed before the script arrived fired no event.
          ref={(input) => void (input && !hasTyped && input.value !== typed && type(input.value))}
        />
      </form>
      <div className="my-3 flex min-h-11 items-center justify-between gap-4">
        <p role="status" className="eyebrow">
          {error
            ? ''
            : wish && !loading
              ? `${listed(wish.labels)}: ${countOf(wish.total, 'book')}`
              : summary(q, books.length, limit, loading, fixedAge)}
        </p>
        {wish && !error && <DealThese wish={q} />}
      </div>

      {error ? (
        <LoadFailed error={error} onRetry={refetch} />
      ) : books.length > 0 ? (
        <BookGrid aria-label="Books" aria-busy={loading}>
          {books.map((book) => (
            <BookTile key={book.id} book={book} href={bookPath(book.id)}>
              {placeOf(book) && <span className="block truncate">{placeOf(book)}</span>}
            </BookTile>
          ))}
        </BookGrid>
      ) : (
        !hasOpenLibrary && (
          <EmptyState
            title={fixedAge === null ? 'No such book here' : 'No such book for your age'}
            action={
              <>
                <AddMissingBook q={q} hasFixedAge={fixedAge !== null} variant="primary" />
                {isAdmin && <LinkButton href="/admin/catalogue">Add more books</LinkButton>}
              </>
            }
          >
            Try the author’s surname or fewer words, or put it on your shelves yourself.
          </EmptyState>
        )
      )}
      {q && !error && (books.length > 0 || hasOpenLibrary) && (
        <div className="mt-8 flex flex-wrap items-center gap-3 text-sm text-ink-soft">
          {books.length > 0 ? 'Not the one you mean?' : 'No such book here.'}{' '}
          <AddMissingBook q={q} hasFixedAge={fixedAge !== null} size="sm" />
        </div>
      )}
      {hasOpenLibrary && q && !error && !loading && (
        <OpenLibraryResults key={q} q={q} startsOpen={!wish && books.length < FEW_RESULTS} />
      )}
    </>
  );
}

function summary(q: string, found: number, limit: number, loading: boolean, fixedAge: number | null): string {
  if (loading) return 'Searching…';
  if (!q) return 'Widely read';
  if (found === limit) return `The best ${limit} matches`;
  return `${found || 'No'} ${found > 1 ? 'matches' : 'match'}${fixedAge === null ? '' : ` for age ${fixedAge}`}`;
}

function placeOf({ series, year }: Book): string {
  const published = year !== null && yearName(year);
  return [published, series?.position != null && `Book ${series.position}`].filter(Boolean).join(' · ');
}
