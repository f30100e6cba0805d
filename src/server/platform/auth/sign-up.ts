import { hashPassword } from 'better-auth/crypto';
import type { SignUp } from '@/contracts/accounts';
import { Refusal } from '@/contracts/errors';
import { db, lock, transaction } from '@/server/platform/db/client';
import { isExposed } from '@/server/platform/http/addresses';
import { isOpenInvitation, spendInvitation } from './invitations';
import { storePasswordHash } from './passwords';
import { createReader, hasAdmin } from './readers';
import { openSession } from './sessions';

/** Whether this visitor may become the admin. Where others can connect, it takes the link from the terminal. */
export async function maySetUp(token: string | undefined): Promise<boolean> {
  if (await hasAdmin()) return false;
  return !isExposed() || (token !== undefined && (await isOpenInvitation(token, { forSetup: true })));
}

async function admit(token: string | undefined): Promise<{ isAdmin: boolean }> {
  if (token && (await isOpenInvitation(token))) return { isAdmin: false };
  if (await maySetUp(token)) return { isAdmin: true };
  if (!(await hasAdmin())) {
    throw new Refusal(
      403,
      'setup_link_needed',
      'Open the set-up link that BookDate printed in the terminal when it started.',
    );
  }
  const why = token ? 'That invitation was already used or has expired.' : 'Joining takes an invitation.';
  throw new Refusal(403, 'invitation_needed', `${why} Ask the admin for a link.`);
}

/** Makes the account, and answers with the reader and their session cookie. */
export async function signUp({ name, password, token }: SignUp): Promise<Response> {
  await admit(token);
  const hash = await hashPassword(password);
  await transaction(async () => {
    // Asked again under the lock, so that two visitors at once make one admin and spend an invitation once.
    await lock('accounts');
    const { isAdmin } = await admit(token);
    const reader = await createReader({ name, isAdmin });
    await storePasswordHash(reader.id, hash);
    if (token) await spendInvitation(token);
    if (isAdmin) await db().invitation.deleteMany({ where: { forSetup: true } });
  });
  return openSession({ name, password });
}
