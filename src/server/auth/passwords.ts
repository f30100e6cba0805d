import { hashPassword, verifyPassword } from 'better-auth/crypto';
import type { ChangePassword, Reader } from '@/contracts/accounts';
import { Refusal } from '@/contracts/errors';
import { db, transaction } from '../db/client';
import { forgiveAttempt, limitAttempts } from '../http/rate-limits';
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

/** Sets a password, signs the reader out everywhere, and lifts any lock-out. */
export async function resetPassword(reader: Reader, password: string): Promise<void> {
  const hash = await hashPassword(password);
  const username = usernameOf(reader.name);
  await transaction(async () => {
    await db().reader.update({ where: { id: reader.id }, data: { username } });
    await storePasswordHash(reader.id, hash);
    await db().session.deleteMany({ where: { userId: reader.id } });
    await db().attempt.deleteMany({ where: { key: signInAttemptKey(reader.name) } });
  });
}

export async function changePassword(reader: Reader, { current, password }: ChangePassword): Promise<void> {
  const key = `password:${reader.id}`;
  await limitAttempts({ key, max: 10, minutes: 15 });
  const account = await db().account.findFirst({ where: { userId: reader.id, providerId: CREDENTIAL } });
  if (!account?.password)
    throw new Refusal(409, 'no_password', 'This account has no password yet. Ask the admin to set one.');
  if (!(await verifyPassword({ hash: account.password, password: current }))) {
    throw new Refusal(403, 'wrong_password', 'That is not your current password.');
  }
  await forgiveAttempt(key);
  await resetPassword(reader, password);
}
