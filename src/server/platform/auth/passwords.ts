import { hashPassword, verifyPassword } from 'better-auth/crypto';
import type { ChangePassword, Reader } from '@/contracts/accounts';
import { Refusal } from '@/contracts/errors';
import { db, transaction } from '@/server/platform/db/client';
import { forgiveAttempt, limitAttempts } from '@/server/platform/http/rate-limits';
import { usernameOf } from './readers';

const CREDENTIAL = 'credential';

export function signInAttemptKey(name: string): string {
  return `sign-in-as:${usernameOf(name)}`;
}

/** Hash first, outside the transaction: it is slow on purpose. */
export async function storePasswordHash(readerId: string, hash: string): Promise<void> {
  await db().account.deleteMany({ where: { userId: readerId, providerId: CREDENTIAL } });
  await db().account.create({
    data: { userId: readerId, accountId: readerId, providerId: CREDENTIAL, password: hash },
  });
}

async function storedHash(readerId: string): Promise<string | null> {
  return (await db().account.findFirst({ where: { userId: readerId, providerId: CREDENTIAL } }))?.password ?? null;
}

export async function hasPassword(readerId: string): Promise<boolean> {
  return (await storedHash(readerId)) !== null;
}

/** Signs the reader out of every browser, and lifts any lock-out. */
async function replacePassword(reader: Reader, hash: string): Promise<void> {
  await db().reader.update({ where: { id: reader.id }, data: { username: usernameOf(reader.name) } });
  await storePasswordHash(reader.id, hash);
  await db().session.deleteMany({ where: { userId: reader.id } });
  await db().attempt.deleteMany({ where: { key: signInAttemptKey(reader.name) } });
}

/** A reset takes an account back, so it revokes the API tokens too: whoever had the old password could have made one. */
export async function resetPassword(reader: Reader, password: string): Promise<void> {
  const hash = await hashPassword(password);
  await transaction(async () => {
    if (await hasPassword(reader.id)) await db().apiToken.deleteMany({ where: { readerId: reader.id } });
    await replacePassword(reader, hash);
  });
}

/** Asked of a token as well as a session, since a session can make a token. A reader with no password passes. */
export async function confirmPassword(readerId: string, password: string | undefined): Promise<void> {
  const hash = await storedHash(readerId);
  if (hash === null) return;
  if (!password) throw new Refusal(403, 'password_needed', 'Give your password to confirm this.');
  const key = `password:${readerId}`;
  await limitAttempts({ key, max: 10, minutes: 15 });
  if (!(await verifyPassword({ hash, password })))
    throw new Refusal(403, 'wrong_password', 'That is not your current password.');
  await forgiveAttempt(key);
}

export async function changePassword(reader: Reader, { current, password }: ChangePassword): Promise<void> {
  if (!(await hasPassword(reader.id)))
    throw new Refusal(409, 'no_password', 'This account has no password yet. Ask the admin to set one.');
  await confirmPassword(reader.id, current);
  const hash = await hashPassword(password);
  await transaction(() => replacePassword(reader, hash));
}
