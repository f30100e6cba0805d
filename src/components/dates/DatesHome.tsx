'use client';

import type { ReactNode } from 'react';
import { queries } from '@/client/queries';
import { usePageQuery } from '@/client/use-page-query';
import { PageHeader } from '@/components/ui/PageHeader';
import type { DateSummary } from '@/contracts/dates';
import { DateList } from './DateList';
import { HowDatesWork } from './HowDatesWork';
import { StartDate } from './StartDate';

export function DatesHome({ initial }: { initial: { dates: DateSummary[] } }): ReactNode {
  const { dates } = usePageQuery(queries.dates, initial).data;
  return (
    <div className="page">
      <PageHeader
        title="Book dates"
        description="A couple or a club swipes one deck to a match."
        actions={dates.length > 0 && <StartDate />}
      />
      {dates.length > 0 ? <DateList dates={dates} /> : <HowDatesWork action={<StartDate />} />}
    </div>
  );
}
