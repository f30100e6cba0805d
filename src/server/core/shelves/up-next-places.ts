/** The only statements that write Up next. Call them in a transaction that has locked the reader. */
import { z } from 'zod';
import { UP_NEXT_SIZE } from '@/contracts/up-next-limits';
import { db } from '@/server/platform/db/client';

/** Where an entry stood in Up next, counting from 0. */
export const placeSchema = z.object({ entryId: z.string(), place: z.int().min(0) });
export type Place = z.infer<typeof placeSchema>;

/** Entry ids, in order. A row typed in Prisma Studio cannot make the list longer, or add a book that is not wanted. */
export async function upNextIds(readerId: string): Promise<string[]> {
  const rows = await db().upNextPlace.findMany({
    where: { entry: { readerId, status: 'want' } },
    orderBy: [{ place: 'asc' }, { entryId: 'asc' }],
    take: UP_NEXT_SIZE,
  });
  return rows.map(({ entryId }) => entryId);
}

export async function writeUpNext(readerId: string, entryIds: string[]): Promise<void> {
  await db().upNextPlace.deleteMany({ where: { entry: { readerId } } });
  await db().upNextPlace.createMany({ data: entryIds.map((entryId, place) => ({ entryId, place })) });
}

export async function placeInUpNext(readerId: string, entryId: string): Promise<Place | null> {
  const place = (await upNextIds(readerId)).indexOf(entryId);
  return place < 0 ? null : { entryId, place };
}

/** Puts a wanted book first. Resolves to the place that this took away: the book's own, or that of the last of five. */
export async function putFirst(
  readerId: string,
  entryId: string,
): Promise<{ lost: Place | null; notice: string | null }> {
  const before = await upNextIds(readerId);
  const after = [...new Set([entryId, ...before])].slice(0, UP_NEXT_SIZE);
  await writeUpNext(readerId, after);
  const place = before.findIndex((id) => id === entryId || !after.includes(id));
  const lost = place < 0 ? null : { entryId: before[place]!, place };
  if (!lost || lost.entryId === entryId) return { lost, notice: null };
  const { title } = await db().shelfEntry.findUniqueOrThrow({ where: { id: lost.entryId }, select: { title: true } });
  return { lost, notice: `Up next was full, so “${title}” made room. It is still on your Want to read shelf.` };
}

/** False if none of them was there. */
export async function takeOut(readerId: string, entryIds: string[]): Promise<boolean> {
  return (await db().upNextPlace.deleteMany({ where: { entryId: { in: entryIds }, entry: { readerId } } })).count > 0;
}

/** Gives a book that is still wanted a place. It pushes no other out, and resolves to a sentence if it finds no room. */
export async function putBack(readerId: string, { entryId, place }: Place): Promise<string | null> {
  const ids = await upNextIds(readerId);
  const where = { id: entryId, readerId, status: 'want' } as const;
  const entry = await db().shelfEntry.findFirst({ where, select: { title: true } });
  if (!entry || ids.includes(entryId)) return null;
  if (ids.length >= UP_NEXT_SIZE) return `Up next is full, so “${entry.title}” stays on your Want to read shelf.`;
  await writeUpNext(readerId, ids.toSpliced(place, 0, entryId));
  return null;
}

/** Call it before one entry is joined to another, so that the book keeps its place. */
export async function handOverPlace(fromId: string, toId: string): Promise<void> {
  await db().$executeRaw`
    UPDATE up_next SET entry_id = ${toId} WHERE entry_id = ${fromId}
      AND EXISTS (SELECT FROM shelf_entries WHERE id = ${toId} AND status = 'want')
      AND NOT EXISTS (SELECT FROM up_next WHERE entry_id = ${toId})`;
}
