import type { ReactNode } from 'react';
import { DateList } from '@/components/dates/DateList';
import { HowDatesWork } from '@/components/dates/HowDatesWork';
import { StartDate } from '@/components/dates/StartDate';
import { PageHeader } from '@/components/ui/PageHeader';
import { listDates } from '@/server/features/dates/reading';
import { requirePageReader } from '@/server/platform/auth/pages';

export const metadata = { title: 'Book dates' };

export default async function DatesPage(): Promise<ReactNode> {
  const dates = await listDates((await requirePageReader('/dates')).id);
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
