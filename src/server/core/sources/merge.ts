import { Refusal } from '@/contracts/errors';
import { updateAvailability } from '@/server/core/requests/availability';
import { dropDoubledRequests } from '@/server/core/requests/write';
import { mergeEntries } from '@/server/core/shelves/merge-entries';
import { db } from '@/server/platform/db/client';
import { noSuchBook } from './edit';
import { REQUEST_PATIENCE, withLease } from './loading/lease';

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
    'UPDATE dates SET revision = revision + 1 WHERE id IN (SELECT date_id FROM date_cards WHERE book_id IN ($1, $2))',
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
  'date_members.favorite_book_ids',
  'dates.past_winner_ids',
];

const LISTS = 'tags co_authors real_names other_titles contains places periods subjects prizes'.split(' ');

/** The kept book keeps its name, whatever the duplicate's sources say later, and takes what it lacked. */
const FILL_GAPS: Statement = `
  UPDATE books kept SET
    year = coalesce(kept.year, gone.year), pages = coalesce(kept.pages, gone.pages),
    language = coalesce(kept.language, gone.language), rating = coalesce(kept.rating, gone.rating),
    description = coalesce(nullif(kept.description, ''), gone.description),
    cover_url = coalesce(nullif(kept.cover_url, ''), gone.cover_url),
    ${LISTS.map((list) => `${list} = coalesce(nullif(kept.${list}, '{}'), gone.${list})`)},
    author_country = coalesce(kept.author_country, gone.author_country), heat = coalesce(kept.heat, gone.heat),
    min_age = coalesce(kept.min_age, gone.min_age), content_notes = coalesce(kept.content_notes, gone.content_notes),
    read_alike_ids = array_remove(coalesce(nullif(kept.read_alike_ids, '{}'), gone.read_alike_ids), $2),
    series_name = coalesce(kept.series_name, gone.series_name),
    series_position = CASE WHEN kept.series_name IS NULL THEN gone.series_position ELSE kept.series_position END,
    aliases = kept.aliases || gone.aliases || jsonb_build_object('title', gone.title, 'author', gone.author),
    popularity = greatest(kept.popularity, gone.popularity),
    edited_fields = kept.edited_fields || array_remove(ARRAY[
      CASE WHEN kept.title <> gone.title THEN 'title' END, CASE WHEN kept.author <> gone.author THEN 'author' END], NULL)
  FROM books gone WHERE gone.id = $1 AND kept.id = $2`;

function repointList(column: string): Statement {
  const [table, list] = column.split('.');
  const replaced = `ARRAY(SELECT id FROM unnest(array_replace(${list}, $1, $2)) WITH ORDINALITY item(id, place) GROUP BY id ORDER BY min(place))`;
  // For a book this is housekeeping: a new load id keeps it from counting as an edit.
  const asLoad = table === 'books' ? ', load_id = gen_random_uuid()::text' : '';
  const value = table === 'books' ? `array_remove(${replaced}, books.id)` : replaced;
  return `UPDATE ${table} SET ${list} = ${value}${asLoad} WHERE $1 = ANY(${list})`;
}

/** Makes two books one. The duplicate's source records move too, so loading its source again does not bring it back. */
export async function mergeBooks({ duplicateId, keptId }: { duplicateId: string; keptId: string }): Promise<void> {
  if (duplicateId === keptId) throw new Refusal(400, 'same_book', 'Choose a different book to keep.');
  const run = (statement: Statement): Promise<number> => db().$executeRawUnsafe(statement, duplicateId, keptId);

  await withLease(REQUEST_PATIENCE, (lease) =>
    lease.publish(async () => {
      // A vote locks its date, then its reader, then the book, and a swipe the last two. In that order none deadlocks.
      await db().$executeRaw`SELECT FROM dates ORDER BY id FOR NO KEY UPDATE`;
      await db().$executeRaw`SELECT FROM readers ORDER BY id FOR NO KEY UPDATE`;
      if ((await run(FILL_GAPS)) === 0) throw noSuchBook();
      await db().$executeRaw`SELECT FROM books WHERE id = ${duplicateId} FOR UPDATE`;
      for (const [table, before] of Object.entries(POINTING_AT_BOOKS)) {
        for (const step of before) await (typeof step === 'string' ? run(step) : step(duplicateId, keptId));
        await run(`UPDATE ${table} SET book_id = $2 WHERE book_id = $1`);
      }
      for (const column of LISTING_BOOKS) await run(repointList(column));
      await db().book.delete({ where: { id: duplicateId } });
    }),
  );
  await updateAvailability();
}
