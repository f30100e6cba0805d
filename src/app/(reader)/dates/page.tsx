import { headers } from 'next/headers';
import type { ReactNode } from 'react';
import { DatesHome } from '@/components/dates/DatesHome';
import { claimsFor } from '@/server/features/clubs/claiming';
import { listDates } from '@/server/features/dates/reading';
import { requirePageReader } from '@/server/platform/auth/pages';

export const metadata = { title: 'Book dates' };

export default async function DatesPage(): Promise<ReactNode> {
  const reader = await requirePageReader('/dates');
  return (
    <DatesHome initial={{ dates: await listDates(reader.id) }} claims={await claimsFor(reader, await headers())} />
  );
}
