import type { Card } from '@/contracts/deck';
import type { HistoryItem } from '@/contracts/history';
import type { Import, ImportOptions } from '@/contracts/imports';
import { DEFAULT_PREFERENCES } from '@/contracts/preferences';
import { deal } from '@/engine';
import { catalogueMatcher } from '@/server/core/catalogue/matching/catalogue-index';
import { getRecommender } from '@/server/core/recommender/current';
import { toCard } from '@/server/features/deck/present';
import { readUpload } from '@/server/platform/uploads/read-upload';
import { planImport } from './plan';
import { summaryOf } from './summary';

/** Deals for a history as if it had been imported, and stores nothing. The same file gives the same list. */
export async function recommendFromFile(
  bytes: Uint8Array,
  count: number,
  options: ImportOptions = {},
): Promise<{ recommendations: Card[]; summary: Import }> {
  const file = await (await readUpload({ kind: 'history', bytes, options })).open();
  const matcher = await catalogueMatcher();
  const plan = await planImport(file, [], matcher);
  const history = plan.entries.map(
    ({
      after: { bookId, title, author, series, status, rating, liked, dateRead, addedAt, lastImported },
    }): HistoryItem => {
      const at = dateRead ?? addedAt;
      return {
        bookId,
        title,
        author,
        series,
        year: lastImported.goodreads?.year,
        status,
        rating,
        liked,
        at: at ? Date.parse(at) : null,
      };
    },
  );
  const { picks } = deal(await getRecommender(), {
    history,
    preferences: DEFAULT_PREFERENCES,
    now: Date.now(),
    placed: [],
    count,
    seed: 'file',
  });
  return {
    recommendations: picks.map((pick) =>
      toCard(matcher.catalogue, { ...pick, id: pick.bookId }, DEFAULT_PREFERENCES.rules),
    ),
    summary: summaryOf(file, plan),
  };
}
