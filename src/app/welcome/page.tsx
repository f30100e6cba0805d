import type { Metadata } from 'next';
import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { Welcome } from '@/components/onboarding/Welcome';
import { MAX_FAVOURITES } from '@/contracts/preferences';
import { listLinks } from '@/server/features/libraries/reader-links';
import { isNewcomer } from '@/server/features/onboarding/newcomer';
import { readWall } from '@/server/features/onboarding/wall';
import { requirePageReader } from '@/server/platform/auth/pages';

export const metadata: Metadata = { title: 'Welcome' };

export default async function WelcomePage({
  searchParams,
}: {
  searchParams: Promise<{ chosen?: string | string[] }>;
}): Promise<ReactNode> {
  const reader = await requirePageReader('/welcome');
  // From then on, favourites are changed in the deck's settings, where the earlier ones show.
  if (!(await isNewcomer(reader.id))) redirect('/bookdate');
  const chosen = String((await searchParams).chosen ?? '').replace(/\p{C}/gu, '');
  const wall = await readWall(chosen ? { chosen } : {}, reader.id);
  // One that has left the catalogue since could be neither saved nor taken out.
  const ids = chosen.split(',', MAX_FAVOURITES);
  const tapped = wall.books.map(({ id }) => id).filter((id) => ids.includes(id));
  return <Welcome reader={reader} wall={wall} tapped={tapped} links={{ libraries: await listLinks(reader.id) }} />;
}
