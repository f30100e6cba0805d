/** The one place that decides who may see a book that they name by its id. */
import type { CatalogueBook } from '@/contracts/book';
import { entryIdIn, isOwnBookId } from '@/contracts/own-books';
import { db } from '@/server/platform/db/client';
import { sql } from '@/server/platform/db/prisma';
import { withOwnBooks } from './own-books';
import { getCatalogue } from './snapshot';

export interface Viewer {
  readerId?: string | null;
  /** For the admin's token. A reader who is an admin is known to be. */
  isAdmin?: boolean;
  /** The club that a guest is in. */
  clubId?: string;
}

/**
 * Anyone may see the catalogue's books. A reader's own is theirs alone, and then the admin's while it is requested, and
 * a club's members' while it is in one of its dates or among its books. One that was merged, or that the catalogue has
 * gained, is to the same people the book that it became.
 */
export async function visibleBook(
  { readerId = null, isAdmin = false, clubId }: Viewer,
  id: string,
): Promise<CatalogueBook | undefined> {
  const catalogue = await getCatalogue();
  if (!isOwnBookId(id)) return catalogue.byId.get(id) ?? catalogue.byId.get(await mergedInto(id));
  const clubs = sql`SELECT club_id FROM club_members WHERE reader_id = ${readerId} UNION SELECT ${clubId ?? null}::text`;
  const isShown = sql`
    ((${isAdmin} OR EXISTS (SELECT FROM readers WHERE id = ${readerId} AND is_admin))
      AND EXISTS (SELECT FROM requests WHERE book_id = books.id))
    OR EXISTS (SELECT FROM club_books WHERE book_id = books.id AND club_id IN (${clubs}))
    OR EXISTS (
      SELECT FROM date_cards card WHERE book_id = books.id
        AND (nominated_by_id IS NOT NULL OR is_winner OR EXISTS (SELECT FROM date_votes WHERE card_id = card.id AND undone_at IS NULL))
        AND date_id IN (SELECT id FROM dates WHERE club_id IN (${clubs})))`;
  const [seen] = await db().$queryRaw<{ id: string }[]>`
    SELECT coalesce(book_id, ${id}) AS id, 1 AS rank FROM shelf_entries WHERE id = ${entryIdIn(id)} AND reader_id = ${readerId}
    UNION ALL
    SELECT id, 2 FROM books WHERE id = ${id} AND (owner_id = ${readerId} OR ${isShown})
    UNION ALL
    SELECT id, 3 FROM books WHERE former_ids @> ARRAY[${id}::text]
      AND (EXISTS (SELECT FROM shelf_entries WHERE book_id = books.id AND reader_id = ${readerId}) OR ${isShown})
    ORDER BY rank LIMIT 1`;
  return seen && (await withOwnBooks(catalogue, [seen.id])).byId.get(seen.id);
}

/** The id of the book that this one was merged into, or else its own. */
async function mergedInto(id: string): Promise<string> {
  const [kept] = await db().$queryRaw<{ id: string }[]>`SELECT id FROM books WHERE former_ids @> ARRAY[${id}::text]`;
  return kept?.id ?? id;
}
