import type { Card } from '@/contracts/deck';
import type { HistoryItem } from '@/contracts/history';
import type { Import, ImportOptions } from '@/contracts/imports';
import { DEFAULT_PREFERENCES } from '@/contracts/preferences';
import type { Blocker } from '@/contracts/rules';
import type { WishUnderstood } from '@/contracts/wish';
import { deal, fitTest, tagWorth, understandWish } from '@/engine';
import { catalogueMatcher } from '@/server/core/catalogue/matching/catalogue-index';
import { getCatalogue } from '@/server/core/catalogue/snapshot';
import { getRecommender } from '@/server/core/recommender/current';
import { toCard } from '@/server/features/deck/present';
import { readUpload } from '@/server/platform/uploads/read-upload';
import { settleDoubts } from './doubts';
import { planImport } from './plan';
import { summaryOf } from './summary';

interface Recommended {
  recommendations: Card[];
  understood: WishUnderstood;
  blockers: Blocker[];
}

/** Deals for a history and a wish, and stores nothing. The same two give the same list. */
export async function recommendFor(history: HistoryItem[], customPrompt: string, count: number): Promise<Recommended> {
  const catalogue = await getCatalogue();
  const recommender = await getRecommender(catalogue);
  const reader = { history, preferences: { ...DEFAULT_PREFERENCES, customPrompt }, now: Date.now() };
  const { picks, blockers } = deal(recommender, { ...reader, placed: [], count, seed: 'file' });
  const fits = fitTest(recommender, reader);
  const worth = tagWorth(recommender, reader);
  return {
    recommendations: picks.map((pick) => toCard(catalogue, { ...pick, id: pick.bookId }, {}, fits(pick.bookId), worth)),
    understood: understandWish(recommender, customPrompt, reader.now),
    blockers,
  };
}

/** The same, for a file as if it had been imported. */
export async function recommendFromFile(
  bytes: Uint8Array,
  count: number,
  options: ImportOptions = {},
  wish = '',
): Promise<Recommended & { summary: Import }> {
  const written = await (await readUpload({ kind: 'history', bytes, options })).open();
  const matcher = await catalogueMatcher();
  const { history: file, doubts } = await settleDoubts(written, matcher, options);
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
  return { ...(await recommendFor(history, wish, count)), summary: summaryOf(file, doubts, plan) };
}
