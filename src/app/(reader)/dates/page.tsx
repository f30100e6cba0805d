import type { ReactNode } from 'react';
import { DatesHome } from '@/components/dates/DatesHome';
import { listDates } from '@/server/features/dates/reading';
import { requirePageReader } from '@/server/platform/auth/pages';

export const metadata = { title: 'Book dates' };

export default async function DatesPage(): Promise<ReactNode> {
  const dates = await listDates((await requirePageReader('/dates')).id);
  return <DatesHome initial={{ dates }} />;
}
