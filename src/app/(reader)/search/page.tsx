import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { BookSearch } from '@/components/search/BookSearch';
import { PageHeader } from '@/components/ui/PageHeader';
import { getLookups } from '@/server/core/catalogue/lookups';
import { fixedAgeOf } from '@/server/core/reader/age';
import { searchOrBrowse } from '@/server/features/wishes/search';
import { requirePageReader } from '@/server/platform/auth/pages';

export const metadata: Metadata = { title: 'Search' };

const RESULTS = 42;

export default async function SearchPage({
  searchParams,
}: {
  searchParams: Promise<{ q?: string | string[] }>;
}): Promise<ReactNode> {
  const { q: given = '' } = await searchParams;
  const q = String(given).slice(0, 200);
  const reader = await requirePageReader(q ? `/search?${new URLSearchParams({ q })}` : '/search');
  const age = await fixedAgeOf(reader.id);
  const [found, { openLibrary }] = await Promise.all([searchOrBrowse(reader.id, { q, limit: RESULTS }), getLookups()]);
  return (
    <div className="page">
      <PageHeader title="Search" />
      <BookSearch
        first={{ q, ...found }}
        limit={RESULTS}
        hasOpenLibrary={openLibrary && age === null}
        isAdmin={reader.isAdmin}
        fixedAge={age}
      />
    </div>
  );
}
