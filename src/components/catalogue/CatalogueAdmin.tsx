'use client';

import type { ReactNode } from 'react';
import { queries } from '@/client/queries';
import { usePageQuery } from '@/client/use-page-query';
import { Notice } from '@/components/ui/Notice';
import { Panel } from '@/components/ui/Panel';
import { useHydrated } from '@/components/ui/use-hydrated';
import type { CatalogueOverview } from '@/contracts/catalogue';
import { countOf } from '@/contracts/wording';
import { BookManager } from './BookManager';
import { DownloadOffer } from './DownloadOffer';
import { ListUpload } from './ListUpload';
import { LookupsPanel } from './LookupsPanel';
import { OwnLists } from './OwnLists';

export function CatalogueAdmin({ first }: { first: CatalogueOverview }): ReactNode {
  const { data: overview, error } = usePageQuery(queries.catalogue, first);
  const { books, hidden, sources } = overview;

  return (
    <fieldset disabled={!useHydrated()} className="grid min-w-0 items-start gap-5 lg:grid-cols-2">
      {error && (
        <Notice tone="error" className="lg:col-span-2">
          {error.message}
        </Notice>
      )}
      <div className="min-w-0 space-y-5">
        <Panel
          title="Sources"
          description={`${countOf(books, 'book')} to swipe${hidden > 0 ? `, and ${hidden.toLocaleString('en')} hidden` : ''}. A book in two sources counts once.`}
        >
          <ul className="space-y-3">
            {sources.map((source) => (
              <li key={source.id}>
                <p className="flex justify-between gap-4 text-[0.9375rem] font-medium">
                  {source.name} <span className="tabular-nums">{source.books.toLocaleString('en')}</span>
                </p>
                <p className="text-[0.8125rem] text-ink-faint">{source.credit}</p>
              </li>
            ))}
          </ul>
        </Panel>
        <Panel title="Add books">
          <div className="space-y-5">
            <DownloadOffer source="goodbooks" overview={overview} />
            <DownloadOffer source="openlibrary" overview={overview} />
            <ListUpload />
            <OwnLists />
          </div>
        </Panel>
        <LookupsPanel overview={overview} />
      </div>
      <BookManager bookCount={books + hidden} />
    </fieldset>
  );
}
