/** Which wanted books "Help me choose" sets against each other. */
import { bookIdOf } from '@/contracts/own-books';
import { suitsAge } from '@/contracts/suitability';
import type { Contenders } from '@/contracts/up-next';
import { deal, keepsBookOut, reasonCorrector } from '@/engine';
import { ENTRY_BOOK_ID } from '@/server/core/catalogue/own-books';
import { loadTaste } from '@/server/core/reader/taste';
import { deckRecommender } from '@/server/core/recommender/with-own';
import { toEntries } from '@/server/core/shelves/list';
import { settleShelves } from '@/server/core/shelves/settle';
import { entriesByIds } from '@/server/core/shelves/stored-entry';
import { upNextIds } from '@/server/core/shelves/up-next-places';
import { db } from '@/server/platform/db/client';

/** More than are compared, so that a reader who likes neither of a pair can be shown others. */
const MOST_CONTENDERS = 24;

/** The books that the reader's latest round added or moved up, as they were dealt, with the reasons on their cards. */
function roundFinds(readerId: string): Promise<{ bookId: string; reason: string | null; becauseOf: string[] }[]> {
  return db().$queryRaw`
    SELECT swipes.book_id AS "bookId", reason, because_of AS "becauseOf"
    FROM swipes JOIN recommendations cards ON cards.id = recommendation_id
    WHERE swipes.reader_id = ${readerId} AND cards.reader_id = ${readerId} AND action = 'right' AND undone_at IS NULL
      AND cards.round = (SELECT round FROM readers WHERE id = ${readerId})
    ORDER BY sequence`;
}

export async function listContenders(readerId: string): Promise<Contenders> {
  await settleShelves(readerId);
  const taste = await loadTaste(readerId);
  const preferences = { ...taste.preferences, dealFrom: 'want' } as const;
  const reader = { ...taste, preferences, now: Date.now() };
  const recommender = await deckRecommender(readerId, preferences);
  const { picks } = deal(recommender, { ...reader, placed: [], count: MOST_CONTENDERS, seed: `${readerId}/choosing` });

  const wanted = await db().$queryRaw<{ id: string; bookId: string }[]>`
    SELECT id, ${ENTRY_BOOK_ID} AS "bookId" FROM shelf_entries WHERE reader_id = ${readerId} AND status = 'want'
    ORDER BY added_at DESC NULLS LAST, id`;
  const entryIdOf = new Map(wanted.map(({ id, bookId }) => [bookId, id]));
  const entriesOf = (books: { bookId: string | null }[]) =>
    books.flatMap(({ bookId }) => entryIdOf.get(bookId ?? '') ?? []);
  const finds = await roundFinds(readerId);
  const notTonight = taste.history.filter((item) => item.isPostponed && keepsBookOut(item, reader.now));
  const postponed = new Set(entriesOf(notTonight));
  const likely = [...entriesOf(finds), ...(await upNextIds(readerId)), ...entriesOf(picks)].filter(
    (id) => !postponed.has(id),
  );
  // When the rules, the wish or the day hold every book back, the reader has still asked for one.
  const ids = [...new Set(likely.length > 0 ? likely : entriesOf(wanted))].slice(0, MOST_CONTENDERS);

  // A swiped card's reason may rest on a like that has since been taken back.
  const correct = reasonCorrector(recommender, reader);
  const found = finds.flatMap(({ bookId, reason, becauseOf }) =>
    reason ? { bookId, ...correct(bookId, { reason, becauseOf }) } : [],
  );
  const reasons = new Map([...found, ...picks].map(({ bookId, reason }) => [bookId, reason]));
  const contenders = (await toEntries(await entriesByIds(ids)))
    .filter(({ book, ownBook }) => suitsAge(book ?? ownBook ?? { minAge: null }, taste.fixedAge))
    .map((entry) => ({ entry, reason: reasons.get(bookIdOf(entry)) ?? null }));
  return { contenders };
}
