'use client';

import type { ReactNode } from 'react';
import { queries } from '@/client/queries';
import { usePageQuery } from '@/client/use-page-query';
import { PageHeader } from '@/components/ui/PageHeader';
import type { Claim } from '@/contracts/clubs';
import type { DateSummary } from '@/contracts/dates';
import { ClaimNotice } from './ClaimNotice';
import { DateList } from './DateList';
import { HowDatesWork } from './HowDatesWork';
import { StartDate } from './StartDate';

export function DatesHome({ initial, claims }: { initial: { dates: DateSummary[] }; claims: Claim[] }): ReactNode {
  const { dates } = usePageQuery(queries.dates, initial).data;
  return (
    <div className="page">
      <PageHeader
        title="Book dates"
        description="A couple or a club swipes one deck to a match."
        actions={dates.length > 0 && <StartDate />}
      />
      {claims.map((claim) => (
        <ClaimNotice key={claim.clubCode} claim={claim} />
      ))}
      {dates.length > 0 ? <DateList dates={dates} /> : <HowDatesWork action={<StartDate />} />}
    </div>
  );
}
