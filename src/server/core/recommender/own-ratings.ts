import { BasketBuilder, type SourceEvidence } from '@/contracts/evidence';
import { db } from '@/server/platform/db/client';

/** What a like without stars counts as, and a book read with nothing said. */
const STARS_OF_A_LIKE = 4;
const STARS_OF_SILENCE = 3;

/** What this install's readers have read, as one more source. Its keys are book ids. */
export async function readOwnRatings(): Promise<SourceEvidence> {
  const ratings = new BasketBuilder();
  const places = new Map<string, number>();
  // A reader at a time, so that no query is long.
  for (const { id } of await db().reader.findMany({ select: { id: true }, orderBy: { id: 'asc' } })) {
    const entries = await db().shelfEntry.findMany({
      where: { readerId: id, bookId: { not: null }, OR: [{ status: 'read' }, { rating: { not: null } }] },
      select: { bookId: true, rating: true, liked: true },
      orderBy: { bookId: 'asc' },
    });
    for (const { bookId, rating, liked } of entries) {
      if (!places.has(bookId!)) places.set(bookId!, places.size);
      ratings.add(id, places.get(bookId!)!, rating ?? (liked ? STARS_OF_A_LIKE : STARS_OF_SILENCE));
    }
  }
  return { keys: [...places.keys()], ratings: ratings.finish(), shelves: new BasketBuilder().finish() };
}
