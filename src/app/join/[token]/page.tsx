import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { EntryForm } from '@/components/account/EntryForm';
import { Doorway } from '@/components/onboarding/Doorway';
import { LinkButton } from '@/components/ui/LinkButton';
import { Notice } from '@/components/ui/Notice';
import { isOpenInvitation } from '@/server/platform/auth/invitations';
import { pageReader } from '@/server/platform/auth/pages';

export const metadata: Metadata = { title: 'Join' };

export default async function JoinPage({ params }: { params: Promise<{ token: string }> }): Promise<ReactNode> {
  const { token } = await params;
  const reader = await pageReader();
  if (!(await isOpenInvitation(token))) {
    return (
      <Doorway
        title="This invitation no longer works"
        lead="An invitation works once, and for a week. Ask the admin for a new one."
      >
        <LinkButton href="/" size="lg">
          {reader ? 'Go to the deck' : 'I have an account'}
        </LinkButton>
      </Doorway>
    );
  }
  return (
    <Doorway
      title="You are invited"
      lead="Choose a name and a password, and BookDate will deal you books that suit you."
    >
      {reader && (
        <Notice className="mb-5">
          You are signed in as {reader.name}. Joining makes a second account and uses up the invitation.
        </Notice>
      )}
      <EntryForm way="sign-up" token={token} submitLabel="Create account" />
    </Doorway>
  );
}
