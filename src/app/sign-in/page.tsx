import type { Metadata } from 'next';
import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { EntryForm } from '@/components/account/EntryForm';
import { localPath } from '@/components/account/local-path';
import { Doorway } from '@/components/onboarding/Doorway';
import { pageReader } from '@/server/platform/auth/pages';
import { hasAdmin } from '@/server/platform/auth/readers';

export const metadata: Metadata = { title: 'Sign in' };

interface SignInPageProps {
  searchParams: Promise<{ next?: string | string[] }>;
}

export default async function SignInPage({ searchParams }: SignInPageProps): Promise<ReactNode> {
  const next = localPath((await searchParams).next);
  if (await pageReader()) redirect(next);
  if (!(await hasAdmin())) redirect('/setup');
  return (
    <Doorway title="Welcome back" lead="Your deck is where you left it.">
      <EntryForm way="sign-in" next={next} submitLabel="Sign in" />
      <details className="mt-5 text-sm text-ink-soft">
        <summary className="w-fit rounded-sm py-1.5">No account, or lost your password?</summary>
        <p className="mt-1">
          Ask the admin for an invitation or a new password. The admin can reset any password, their own too, with{' '}
          <code className="text-[0.8125rem] text-ink">bookdate reader reset-password NAME</code>.
        </p>
      </details>
    </Doorway>
  );
}
