import type { Metadata } from 'next';
import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { Welcome } from '@/components/onboarding/Welcome';
import { isNewcomer } from '@/server/features/onboarding/newcomer';
import { readWall } from '@/server/features/onboarding/wall';
import { requirePageReader } from '@/server/platform/auth/pages';

export const metadata: Metadata = { title: 'Welcome' };

export default async function WelcomePage(): Promise<ReactNode> {
  const reader = await requirePageReader('/welcome');
  // From then on, favourites are changed in the deck's settings, where the earlier ones show.
  if (!(await isNewcomer(reader.id))) redirect('/bookdate');
  return <Welcome reader={reader} wall={await readWall({}, reader.id)} />;
}
