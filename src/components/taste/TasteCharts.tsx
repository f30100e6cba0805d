'use client';

import type { ReactNode } from 'react';
import { queries } from '@/client/queries';
import { usePageQuery } from '@/client/use-page-query';
import { EmptyState } from '@/components/ui/EmptyState';
import { LinkButton } from '@/components/ui/LinkButton';
import { PageHeader } from '@/components/ui/PageHeader';
import type { TasteSummary } from '@/contracts/taste';
import { countOf } from '@/contracts/wording';
import { FacetChart } from './FacetChart';
import { PicksPanel } from './PicksPanel';

function basisOf({ books, unmatched, outOfScope }: TasteSummary): string {
  return [
    books > 0 && `Learned from ${countOf(books, 'book')}.`,
    unmatched > 0 && `The catalogue lacks ${unmatched.toLocaleString('en')}, which count by author and series.`,
    outOfScope > 0 && `Your deck’s settings leave out ${outOfScope.toLocaleString('en')}.`,
    'Ask for more or less of anything, and your next cards will follow.',
  ]
    .filter(Boolean)
    .join(' ');
}

export function TasteCharts({ initial }: { initial: TasteSummary }): ReactNode {
  const taste = usePageQuery(queries.taste, initial).data;
  const { genres, moods, themes, authors, lengths, decades } = taste.charts;
  return (
    <div className="page">
      <PageHeader title="Your taste" description={basisOf(taste)} />
      <PicksPanel picks={taste.picks} />
      {taste.books === 0 ? (
        <EmptyState
          title="Nothing learned yet"
          className="pt-2"
          action={
            <>
              <LinkButton href="/bookdate" variant="primary">
                Start swiping
              </LinkButton>
              <LinkButton href="/shelves">Import your books</LinkButton>
            </>
          }
        >
          Swipe a few cards or bring your reading history, and these charts will fill in.
        </EmptyState>
      ) : (
        <p aria-hidden className="-mt-2 mb-5 flex flex-wrap gap-x-5 gap-y-1 text-sm text-ink-soft">
          <span className="flex items-center gap-2">
            <span className="h-2 w-5 rounded-full bg-gilt" />
            Liked, read or wanted
          </span>
          <span className="flex items-center gap-2">
            <span className="h-2 w-5 rounded-full border border-ink-faint" />
            Against: passed or disliked
          </span>
        </p>
      )}
      <div className="grid items-start gap-5 md:grid-cols-2">
        <div className="grid gap-5">
          <FacetChart title="Genres" facets={genres} />
          <FacetChart title="Moods" facets={moods} />
          <FacetChart title="Lengths" facets={lengths} />
        </div>
        <div className="grid gap-5">
          <FacetChart title="Authors" facets={authors} isNames />
          <FacetChart title="Themes" facets={themes} />
          <FacetChart title="Decades" facets={decades} />
        </div>
      </div>
    </div>
  );
}
