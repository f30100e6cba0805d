import type { Reader } from '@/contracts/accounts';
import { Refusal } from '@/contracts/errors';
import { normalize } from '@/contracts/normalize';
import { db, lock, transaction } from '@/server/platform/db/client';

const SHOWN = { id: true, name: true, isAdmin: true } as const;

export function usernameOf(name: string): string {
  return normalize(name, 'NFKC').trim().toLowerCase();
}

export async function hasAdmin(): Promise<boolean> {
  return (await db().reader.findFirst({ where: { isAdmin: true }, select: { id: true } })) !== null;
}

/** Whether this has the form of a reader's id, and no reader has it. */
export async function isDeletedReader(id: string): Promise<boolean> {
  return /^[\w-]{1,200}$/.test(id) && (await db().reader.count({ where: { id } })) === 0;
}

export async function createReader({ name, isAdmin = false }: { name: string; isAdmin?: boolean }): Promise<Reader> {
  const data = { name, username: usernameOf(name), isAdmin };
  const [reader] = await db().reader.createManyAndReturn({ data, select: SHOWN, skipDuplicates: true });
  if (!reader) throw new Refusal(409, 'name_taken', `There is already a reader called ${name}. Choose another name.`);
  return reader;
}

export async function findReaderByName(name: string): Promise<Reader> {
  // A reader typed in Prisma Studio may have no username.
  const where = { OR: [{ username: usernameOf(name) }, { username: null, name }] };
  const reader = await db().reader.findFirst({ where, select: SHOWN });
  if (!reader) throw new Refusal(404, 'unknown_reader', `There is no reader called ${name}.`);
  return reader;
}

/** Deletes a reader and, by the schema's cascades, all that is theirs. `removeReader` prepares for it. */
export async function deleteReader(id: string): Promise<void> {
  await transaction(async () => {
    await lock('accounts');
    const reader = await db().reader.findUnique({ where: { id }, select: SHOWN });
    if (!reader) throw new Refusal(404, 'unknown_reader', 'There is no such reader.');
    await db().reader.delete({ where: { id } });
    // With no admin, the next visitor could set the install up and see the others' requests.
    if (reader.isAdmin && !(await hasAdmin()) && (await db().reader.count()) > 0) {
      throw new Refusal(
        409,
        'last_admin',
        'The only admin cannot leave while there are other readers. Make one of them an admin first.',
      );
    }
  });
}
