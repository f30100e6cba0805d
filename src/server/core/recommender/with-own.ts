import { LRUCache } from 'lru-cache';
import type { StoredPreferences } from '@/contracts/preferences';
import type { Recommender } from '@/engine';
import { ownBooksOf } from '@/server/core/catalogue/own-books';
import type { Catalogue } from '@/server/core/catalogue/snapshot';
import { processCache } from '@/server/platform/config/per-process';
import { getRecommender } from './current';

/** Each holds an index of the whole catalogue, so they are counted in books, and let go soon. */
const REMEMBERED = { books: 200_000, minutes: 20 };

export interface WithOwn {
  shared: Recommender;
  stamp?: string;
  own: Catalogue;
  recommender: Recommender;
}

const remembered = (): LRUCache<string, WithOwn> =>
  processCache(
    'own-recommenders',
    () =>
      new LRUCache<string, WithOwn>({
        maxSize: REMEMBERED.books,
        sizeCalculation: ({ shared, recommender }) =>
          recommender === shared ? 100 : Math.min(recommender.index.size, REMEMBERED.books),
        ttl: REMEMBERED.minutes * 60_000,
        ttlAutopurge: true,
        updateAgeOnGet: true,
      }),
  );

/** What `recommenderWithOwn` last gave for this stamp, if it need not be built again. */
export function heldWithOwn(shared: Recommender, readerId: string, stamp: string): WithOwn | undefined {
  const held = remembered().get(readerId);
  return held?.shared === shared && held.stamp === stamp ? held : undefined;
}

/** One reader's own books, and a recommender that knows them. Building it takes a moment, so avoid a transaction. */
export async function recommenderWithOwn(shared: Recommender, readerId: string, stamp?: string): Promise<WithOwn> {
  const own = await ownBooksOf(readerId, stamp);
  // Those made of an earlier catalogue or model are of no more use, and would keep it in memory.
  if (remembered().values().next().value?.shared !== shared) remembered().clear();
  const held = remembered().get(readerId);
  const current = held?.own === own ? held : undefined;
  const made = {
    shared,
    own,
    stamp: stamp ?? current?.stamp,
    recommender: current?.recommender ?? shared.withOwn(own.books),
  };
  remembered().set(readerId, made);
  return made;
}

/** The one that deals a reader's deck. Only the want-to-read deck holds their own books. */
export async function deckRecommender(readerId: string, { dealFrom }: StoredPreferences): Promise<Recommender> {
  const shared = await getRecommender();
  return dealFrom === 'want' ? (await recommenderWithOwn(shared, readerId)).recommender : shared;
}
