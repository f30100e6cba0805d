import type { Blocker } from '@/contracts/rules';
import type { Recommender } from '@/engine';
import { together, withOwnBooks } from '@/server/core/catalogue/own-books';
import { currentCatalogue, lastCatalogue, type Books } from '@/server/core/catalogue/snapshot';
import { lockReader } from '@/server/core/reader/lock';
import { tasteAt, type Taste } from '@/server/core/reader/taste';
import { getRecommender, readyForWishes } from '@/server/core/recommender/current';
import { heldWithOwn, recommenderWithOwn } from '@/server/core/recommender/with-own';
import { requestQuota, type Quota } from '@/server/core/requests/quota';
import { transaction } from '@/server/platform/db/client';
import { readCards, type CardRow, type Round } from './round';

/** One reader's deck while it is locked, with all that is needed to deal to it. */
export interface LockedDeck {
  readerId: string;
  round: Round;
  /** Rows typed in Prisma Studio, newest first. */
  typedIn: CardRow[];
  /** With the reader's own books that are in the round, or may join it. */
  catalogue: Books;
  recommender: Recommender;
  taste: Taste;
  /** Preferences or shelves changed since the unswiped cards were dealt. */
  isStale: boolean;
  blockers: Blocker[];
  isCutShort: boolean;
  quota: Quota | null;
}

/** Runs `work` in one transaction, alone among this reader's requests. */
export async function withLockedDeck<Result>(
  readerId: string,
  work: (deck: LockedDeck) => Promise<Result>,
): Promise<Result> {
  let hasWaited = false;
  // The catalogue has seldom changed, so it is checked under the lock, and read again only if it has.
  for (let held = await lastCatalogue(), isFresh = false; ; held = await currentCatalogue(), isFresh = true) {
    const { epoch, revision } = held;
    const shared = await getRecommender(held.catalogue);
    const done = await transaction(async () => {
      const { round, historyStamp, dealtStamp, ownBooksStamp } = await lockReader(readerId);
      const { typedIn, quota, catalogueVersion: now, ...cards } = await readCards(readerId, round);
      // A load raises the revision all the time. A new epoch, as after a merge, means that books have gone.
      if (now.epoch !== epoch || (now.revision > revision && !isFresh)) return null;
      const taste = await tasteAt(readerId, historyStamp);
      const { dealFrom, customPrompt } = taste.preferences;
      const withOwn = () => (dealFrom === 'want' ? recommenderWithOwn(shared, readerId, ownBooksStamp) : undefined);
      const ready = dealFrom === 'want' ? heldWithOwn(shared, readerId, ownBooksStamp)?.recommender : shared;
      if (!hasWaited && (!ready || (customPrompt && !ready.isReadyForWishes))) {
        return {
          async prepare() {
            const { recommender = shared } = (await withOwn()) ?? {};
            if (customPrompt) await readyForWishes(recommender);
          },
        };
      }
      const { recommender = shared, own } = (await withOwn()) ?? {};
      const inRound = [...typedIn, ...cards.unswiped, ...cards.swiped.map(({ card }) => card)];
      const catalogue = await withOwnBooks(
        own ? together(held.catalogue, own) : held.catalogue,
        inRound.map(({ bookId }) => bookId),
      );
      const isStale = historyStamp !== dealtStamp;
      const deck = {
        readerId,
        catalogue,
        recommender,
        taste,
        typedIn,
        isStale,
        quota,
        blockers: [],
        isCutShort: false,
      };
      return { result: await work({ ...deck, round: { number: round, ...cards } }) };
    });
    if (done && 'result' in done) return done.result as Result;
    // Outside the lock, and without holding up others.
    await done?.prepare();
    hasWaited ||= done !== null;
  }
}

/** The deck, knowing the book of a card that may be from an earlier round. */
export async function withBookOf({ bookId }: Pick<CardRow, 'bookId'>, deck: LockedDeck): Promise<LockedDeck> {
  return { ...deck, catalogue: await withOwnBooks(deck.catalogue, [bookId]) };
}

/** The deck after a decision has changed the reader's history, and perhaps their requests. */
export async function afterDecision(deck: LockedDeck, taste: Taste): Promise<LockedDeck> {
  return { ...deck, taste, quota: deck.quota && (await requestQuota(deck.readerId)) };
}
