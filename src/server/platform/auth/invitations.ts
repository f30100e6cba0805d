import type { Invitation } from '@/contracts/accounts';
import { Refusal } from '@/contracts/errors';
import { db } from '@/server/platform/db/client';
import { hashToken, newToken } from './tokens';

const VALID_FOR_MS = 7 * 24 * 60 * 60 * 1000;

const open = (forSetup: boolean): { forSetup: boolean; expiresAt: { gt: Date } } => ({
  forSetup,
  expiresAt: { gt: new Date() },
});

type Listed = Omit<Invitation, 'url'>;

export async function createInvitation({
  name = null,
  forSetup = false,
}: { name?: string | null; forSetup?: boolean } = {}): Promise<Listed & { token: string }> {
  const token = newToken();
  const expiresAt = new Date(Date.now() + VALID_FOR_MS);
  const { id } = await db().invitation.create({ data: { tokenHash: hashToken(token), name, forSetup, expiresAt } });
  return { id, name, token, expiresAt: expiresAt.toISOString() };
}

export async function listInvitations(): Promise<Listed[]> {
  const invitations = await db().invitation.findMany({ where: open(false), orderBy: { createdAt: 'desc' } });
  return invitations.map(({ id, name, expiresAt }) => ({ id, name, expiresAt: expiresAt.toISOString() }));
}

export async function revokeInvitation(id: string): Promise<void> {
  const { count } = await db().invitation.deleteMany({ where: { id, forSetup: false } });
  if (count === 0) throw new Refusal(404, 'unknown_invitation', 'That invitation was already used or withdrawn.');
}

export async function isOpenInvitation(
  token: string,
  { forSetup = false }: { forSetup?: boolean } = {},
): Promise<boolean> {
  return (await db().invitation.count({ where: { tokenHash: hashToken(token), ...open(forSetup) } })) > 0;
}

export async function spendInvitation(token: string): Promise<void> {
  await db().invitation.deleteMany({ where: { tokenHash: hashToken(token) } });
}
