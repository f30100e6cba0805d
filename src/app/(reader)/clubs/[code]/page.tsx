import type { Metadata } from 'next';
import { headers } from 'next/headers';
import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { ClubScreen } from '@/components/clubs/ClubScreen';
import { claimsFor } from '@/server/features/clubs/claiming';
import { readClub } from '@/server/features/clubs/club';
import { findMembership } from '@/server/features/dates/seats';
import { pageReader } from '@/server/platform/auth/pages';

export const metadata: Metadata = { title: 'Book club', robots: { index: false } };

/** For the club's members, guests too. */
export default async function ClubPage({ params }: { params: Promise<{ code: string }> }): Promise<ReactNode> {
  const [{ code }, reader, sent] = await Promise.all([params, pageReader(), headers()]);
  const club = await readClub((await findMembership(code, reader, sent)) ?? notFound());
  const claim = (await claimsFor(reader, sent)).find(({ clubCode }) => clubCode === code);
  return <ClubScreen initial={club} claim={claim} />;
}
