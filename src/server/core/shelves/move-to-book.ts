import { isOwnBookId } from '@/contracts/own-books';
import { dropDoubledRequests } from '@/server/core/requests/write';
import { db } from '@/server/platform/db/client';
import { mergeEntries } from './merge-entries';

/** In every statement here, `$1` is the duplicate and `$2` the book that is kept. */
type Statement = string;
type Step = Statement | ((duplicateId: string, keptId: string) => Promise<void>);

const BEST_DATE_CARD = 'is_winner DESC, matched_at NULLS LAST, nominated_by_id IS NULL, dealt DESC';

/** Where `owner` may have only one row for a book and has one for each, keeps the first by `order`. */
function keepOne(table: string, owner: string, order: string): Statement {
  return `DELETE FROM ${table} WHERE ctid IN (
    SELECT ctid FROM (
      SELECT ctid, row_number() OVER (PARTITION BY ${owner} ORDER BY ${order}, book_id = $1) AS place
      FROM ${table} WHERE book_id IN ($1, $2)
    ) ranked WHERE place > 1)`;
}

/**
 * Every table with a foreign key to books, and what must happen before its rows can point at the kept book.
 * A test fails when the schema has one that is missing here.
 */
export const POINTING_AT_BOOKS: Record<string, Step[]> = {
  book_identifiers: [],
  book_records: [],
  holdings: [],
  swipes: [],
  // The next deal decides afresh, as the reader may know the kept book. A card on screen can still be swiped.
  recommendations: [
    `UPDATE recommendations card SET state = 'replaced' WHERE book_id = $1 AND state = 'dealt' AND (NOT pinned OR EXISTS (
       SELECT FROM recommendations WHERE reader_id = card.reader_id AND book_id = $2 AND state = 'dealt'))`,
  ],
  shelf_entries: [mergeEntries],
  requests: [dropDoubledRequests],
  deliveries: [],
  club_books: [],
  date_cards: [
    // Where a date holds both, the votes move to one card. A member's second vote becomes a repeat of their first.
    `UPDATE date_votes vote SET card_id = best.id, repeat_of = coalesce(vote.repeat_of, best.vote_id),
       undone_at = coalesce(vote.undone_at, CASE WHEN best.vote_id IS NOT NULL THEN now() END)
     FROM date_votes moving JOIN date_cards card ON card.id = moving.card_id, LATERAL (
       SELECT id, (SELECT id FROM date_votes WHERE card_id = date_cards.id AND member_id = moving.member_id
         AND undone_at IS NULL AND moving.undone_at IS NULL LIMIT 1) AS vote_id
       FROM date_cards WHERE date_id = card.date_id AND book_id IN ($1, $2) ORDER BY ${BEST_DATE_CARD}, book_id = $1 LIMIT 1
     ) best
     WHERE (moving.member_id, moving.id) = (vote.member_id, vote.id) AND card.book_id IN ($1, $2) AND card.id <> best.id`,
    'UPDATE dates SET revision = revision + 1 WHERE id IN (SELECT date_id FROM date_cards WHERE book_id = $1 AND book_id <> $2)',
    keepOne('date_cards', 'date_id', BEST_DATE_CARD),
  ],
  suggestions: [keepOne('suggestions', 'reader_id', 'reader_id')],
};

/** Lists of book ids, which no foreign key guards. */
export const LISTING_BOOKS = [
  'books.read_alike_ids',
  'book_records.read_alike_ids',
  'preferences.favorite_book_ids',
  'recommendations.because_of',
  'club_members.favorite_book_ids',
];

function repointList(column: string): Statement {
  const [table, list] = column.split('.');
  const replaced = `ARRAY(SELECT id FROM unnest(array_replace(${list}, $1, $2)) WITH ORDINALITY item(id, place) GROUP BY id ORDER BY min(place))`;
  // For a book this is housekeeping: a new load id keeps it from counting as an edit.
  const asLoad = table === 'books' ? ', load_id = gen_random_uuid()::text' : '';
  const value = table === 'books' ? `array_remove(${replaced}, books.id)` : replaced;
  return `UPDATE ${table} SET ${list} = ${value}${asLoad} WHERE $1 = ANY(${list})`;
}

/** Lets the address of one book, and of any that became it, lead to another. It need have no row of its own. */
export async function leadTo(formerId: string, keptId: string): Promise<void> {
  await db().$executeRaw`
    UPDATE books SET former_ids = ARRAY(
      SELECT unnest(former_ids) FROM books WHERE id IN (${formerId}, ${keptId}) UNION SELECT ${formerId})
    WHERE id = ${keptId}`;
}

/** Points all that refers to one book at another, and deletes it. Call it with their dates locked, and then their readers. */
export async function moveToBook(duplicateId: string, keptId: string): Promise<void> {
  const run = (statement: Statement): Promise<number> => db().$executeRawUnsafe(statement, duplicateId, keptId);
  await db().$executeRaw`SELECT FROM books WHERE id = ${duplicateId} FOR UPDATE`;
  for (const [table, before] of Object.entries(POINTING_AT_BOOKS)) {
    for (const step of before) await (typeof step === 'string' ? run(step) : step(duplicateId, keptId));
    await run(`UPDATE ${table} SET book_id = $2 WHERE book_id = $1`);
  }
  // The catalogue never names a reader's own book, and is long to read through.
  const lists = LISTING_BOOKS.filter((column) => !isOwnBookId(duplicateId) || !column.startsWith('book'));
  for (const column of lists) await run(repointList(column));
  await leadTo(duplicateId, keptId);
  await db().book.delete({ where: { id: duplicateId } });
}
