import { Refusal } from '@/contracts/errors';
import { isOwnBookId } from '@/contracts/own-books';
import { updateAvailability } from '@/server/core/requests/availability';
import { moveToBook } from '@/server/core/shelves/move-to-book';
import { db } from '@/server/platform/db/client';
import { noSuchBook } from './edit';
import { REQUEST_PATIENCE, withLease, type Patience } from './loading/lease';

const LISTS = 'tags co_authors real_names other_titles contains places periods subjects prizes'.split(' ');

/** The kept book, `$2`, keeps its name, whatever the duplicate's sources say later, and takes what it lacked. */
const FILL_GAPS = `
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

/** Makes two books one. The duplicate's source records move too, so loading its source again does not bring it back. */
export async function mergeBooks({ duplicateId, keptId }: { duplicateId: string; keptId: string }): Promise<void> {
  if (duplicateId === keptId) throw new Refusal(400, 'same_book', 'Choose a different book to keep.');
  if ([duplicateId, keptId].some(isOwnBookId)) throw noSuchBook();

  await withEveryoneLocked(REQUEST_PATIENCE, async () => {
    if ((await db().$executeRawUnsafe(FILL_GAPS, duplicateId, keptId)) === 0) throw noSuchBook();
    await moveToBook(duplicateId, keptId);
  });
  await updateAvailability();
}

/** Merges a book that its source has disowned, so none of its facts are kept. */
export function replaceBook(oldId: string, keptId: string, patience: Patience): Promise<void> {
  return withEveryoneLocked(patience, async () => {
    if ((await db().book.count({ where: { id: { in: [oldId, keptId] } } })) === 2) await moveToBook(oldId, keptId);
  });
}

function withEveryoneLocked(patience: Patience, work: () => Promise<void>): Promise<void> {
  return withLease(patience, (lease) =>
    lease.publish(async () => {
      // A vote locks its date, then its reader, then the book, and a swipe the last two. In that order none deadlocks.
      await db().$executeRaw`SELECT FROM dates ORDER BY id FOR NO KEY UPDATE`;
      await db().$executeRaw`SELECT FROM readers ORDER BY id FOR NO KEY UPDATE`;
      await work();
    }),
  );
}
