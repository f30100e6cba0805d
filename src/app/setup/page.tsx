import type { Metadata } from 'next';
import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { EntryForm } from '@/components/account/EntryForm';
import { Doorway } from '@/components/onboarding/Doorway';
import { hasAdmin } from '@/server/platform/auth/readers';
import { maySetUp } from '@/server/platform/auth/sign-up';

export const metadata: Metadata = { title: 'Set up' };

interface SetupPageProps {
  searchParams: Promise<{ token?: string | string[] }>;
}

export default async function SetupPage({ searchParams }: SetupPageProps): Promise<ReactNode> {
  if (await hasAdmin()) redirect('/');
  const token = [(await searchParams).token].flat()[0] || undefined;
  if (!(await maySetUp(token))) {
    return (
      <Doorway
        title="Use the set-up link"
        lead="Other devices can reach this BookDate, so the first account needs the link that it printed in the terminal. If you have lost the link, start BookDate again for a new one."
      />
    );
  }
  return (
    <Doorway
      title="Meet your next book"
      lead="Choose a name and a password. You are the first, so you will be the admin."
    >
      <EntryForm way="sign-up" token={token} submitLabel="Create account" />
    </Doorway>
  );
}
