/** What the admin does with readers. */
import { Refusal } from '@/contracts/errors';
import type { ManagedReader, ReaderChange } from '@/contracts/readers';
import { lockReader } from '@/server/core/reader/lock';
import { removeRequestsOf } from '@/server/core/requests/write';
import { releaseAnchorsOf } from '@/server/core/shelves/anchors';
import { refreshDatesOf } from '@/server/features/dates/dealing';
import { leaveAllClubs } from '@/server/features/dates/members';
import { resetPassword } from '@/server/platform/auth/passwords';
import { deleteReader, hasAdmin } from '@/server/platform/auth/readers';
import { db, lock, transaction } from '@/server/platform/db/client';

/** Admins first, then by name. */
export async function listReaders(id?: string): Promise<ManagedReader[]> {
  const rows = await db().reader.findMany({
    where: { id },
    include: {
      requestPolicy: true,
      _count: { select: { requests: true, accounts: { where: { password: { not: null } } } } },
    },
  });
  return rows
    .sort((a, b) => Number(b.isAdmin) - Number(a.isAdmin) || a.name.localeCompare(b.name, 'en'))
    .map(({ id, name, isAdmin, fixedAge, createdAt, requestPolicy, _count: counts }) => ({
      id,
      name,
      isAdmin,
      autoApprove: requestPolicy?.autoApprove ?? isAdmin,
      fixedAge,
      hasPassword: counts.accounts > 0,
      requests: counts.requests,
      createdAt: createdAt.toISOString(),
    }));
}

async function findReader(id: string): Promise<ManagedReader> {
  const [reader] = await listReaders(id);
  if (!reader) throw new Refusal(404, 'unknown_reader', 'There is no such reader.');
  return reader;
}

/** Either refusal keeps someone able to sign in as the admin. */
async function setAdmin({ id, name, hasPassword }: ManagedReader, isAdmin: boolean): Promise<void> {
  if (isAdmin && !hasPassword) throw new Refusal(409, 'no_password', `Set a password for ${name} first.`);
  await db().reader.update({ where: { id }, data: { isAdmin } });
  if (!(await hasAdmin())) throw new Refusal(409, 'last_admin', 'Make someone else an admin first.');
}

export async function changeReader(readerId: string, change: ReaderChange): Promise<ManagedReader> {
  const changed = await saveChange(readerId, change);
  if (change.fixedAge !== undefined) await refreshDatesOf(readerId);
  return changed;
}

function saveChange(readerId: string, { isAdmin, autoApprove, fixedAge }: ReaderChange): Promise<ManagedReader> {
  return transaction(async () => {
    await lock('accounts');
    const reader = await findReader(readerId);
    if (isAdmin !== undefined && isAdmin !== reader.isAdmin) await setAdmin(reader, isAdmin);
    if (fixedAge !== undefined) await db().reader.update({ where: { id: readerId }, data: { fixedAge } });
    if (autoApprove !== undefined) {
      await db().requestPolicy.upsert({
        where: { readerId },
        create: { readerId, autoApprove },
        update: { autoApprove },
      });
    }
    return findReader(readerId);
  });
}

export async function setReaderPassword(id: string, password: string): Promise<void> {
  await resetPassword(await findReader(id), password);
}

export function removeReader(readerId: string): Promise<void> {
  return transaction(async () => {
    // In the order that swipes and decisions take them, so that none deadlocks with the cascade.
    await lock('accounts');
    await leaveAllClubs(readerId);
    await lockReader(readerId);
    await removeRequestsOf(readerId);
    await releaseAnchorsOf(readerId);
    await deleteReader(readerId);
  });
}
