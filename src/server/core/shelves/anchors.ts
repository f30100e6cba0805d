/** The bare rows of `books` that let a card, a swipe or a request point at a reader's own book. */
import type { Book } from '@/contracts/book';
import { isOwnBookId, OWN_PREFIX } from '@/contracts/own-books';
import { db } from '@/server/platform/db/client';
import { sql } from '@/server/platform/db/prisma';

export type Anchor = Pick<Book, 'id' | 'title' | 'author'> & Partial<Pick<Book, 'series'>>;

/** Call it before anything refers to these books. The catalogue's need nothing, and another reader's have their row. */
export async function anchorOwnBooks(readerId: string, books: Anchor[]): Promise<void> {
  const own = new Map(books.filter(({ id }) => isOwnBookId(id)).map((book) => [book.id, book]));
  if (own.size === 0) return;
  const given = [...own.values()].map(({ id, title, author, series }) => ({ id, title, author, series }));
  await db().$executeRaw`SELECT anchor_own_books(${readerId}, ${JSON.stringify(given)}::jsonb)`;
}

/** A date's result, a club's book, or a notice that is still to be sent. */
const IS_NEEDED = sql`(
  EXISTS (SELECT FROM date_cards WHERE book_id = books.id AND (is_winner OR matched_at IS NOT NULL))
  OR EXISTS (SELECT FROM club_books WHERE book_id = books.id)
  OR EXISTS (SELECT FROM deliveries WHERE book_id = books.id AND state IN ('waiting', 'sending')))`;

/** Before a reader is deleted. Their own books go with them, but for the names of those that others still need. */
export async function releaseAnchorsOf(readerId: string): Promise<void> {
  await db().$executeRaw`UPDATE books SET owner_id = NULL WHERE owner_id = ${readerId} AND ${IS_NEEDED}`;
}

/** Removes those once nobody needs them. */
export async function sweepAnchors(): Promise<void> {
  const isSpent = sql`owner_id IS NULL AND starts_with(id, ${OWN_PREFIX}) AND NOT ${IS_NEEDED}`;
  // Any statement that deletes books raises the catalogue's revision, so it is only sent when it will.
  const spent = await db().$queryRaw<unknown[]>`SELECT 1 FROM books WHERE ${isSpent} LIMIT 1`;
  if (spent.length > 0) await db().$executeRaw`DELETE FROM books WHERE ${isSpent}`;
}
