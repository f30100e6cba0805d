import type { Deck } from '@/contracts/deck';
import { isSuitable } from '@/contracts/suitability';
import { fitTest, limitTest } from '@/engine';
import { settleShelves } from '@/server/core/shelves/settle';
import { withLockedDeck, type LockedDeck } from './locked-deck';
import { toDeck } from './present';
import { holdBack, lookUpNextCards, redeal, roomAfter, suitsFixedAge, withTrueReasons } from './redeal';
import type { CardRow, Round } from './round';

/**
 * The reader's deck. It replaces cards dealt for an older history, and deals a round when no card is left. With
 * `keepRound` it only fills what room this round has.
 */
export async function loadDeck(readerId: string, { keepRound = false } = {}): Promise<Deck> {
  await settleShelves(readerId);
  return withLockedDeck(readerId, async (deck) => {
    const { round, typedIn, isStale } = deck;
    if (round.unswiped.length === 0) {
      // A row typed in after a whole round starts the next.
      const stays = round.swiped.length === 0 || (keepRound && (typedIn.length === 0 || roomAfter(round.swiped) > 0));
      return dealInto(deck, stays ? { ...round, number: Math.max(round.number, 1) } : nextRound(deck));
    }

    const kept = isStale ? pinnedCards(deck) : round.unswiped.filter((card) => mayStay(deck, card));
    const isUnchanged = !isStale && typedIn.length === 0 && kept.length === round.unswiped.length;
    if (!isUnchanged) return dealInto(deck, { ...round, unswiped: kept });
    await lookUpNextCards(deck);
    return toDeck(deck);
  });
}

export async function dealNewRound(readerId: string): Promise<Deck> {
  await settleShelves(readerId);
  return withLockedDeck(readerId, (deck) => dealInto(deck, nextRound(deck)));
}

/** The admin may have hidden a book, or corrected what a rule or a wish rests on, since it was dealt. */
function mayStay(deck: LockedDeck, card: CardRow): boolean {
  if (card.pinned) return suitsFixedAge(deck, card);
  const book = deck.catalogue.byId.get(card.bookId);
  const reader = { ...deck.taste, now: Date.now() };
  const isFalseFit = card.reason?.startsWith('Fits your wish') && !fitTest(deck.recommender, reader)(card.bookId);
  if (isFalseFit || !limitTest(deck.recommender, reader)(card.bookId)) return false;
  return !book || (!book.hidden && isSuitable(book, reader.preferences.rules));
}

function pinnedCards(deck: LockedDeck): CardRow[] {
  return withTrueReasons(deck, holdBack(deck.round.unswiped, 0));
}

function nextRound(deck: LockedDeck): Round {
  return { number: deck.round.number + 1, swiped: [], unswiped: pinnedCards(deck) };
}

/** Rows typed in Prisma Studio go on top, in place of any other card for the same book. */
async function dealInto(deck: LockedDeck, next: Round): Promise<Deck> {
  const typedIn = deck.typedIn.map((card): CardRow => ({ ...card, round: next.number, pinned: true }));
  const unswiped = [...typedIn, ...next.unswiped].filter(
    (card, index, all) => all.findIndex(({ bookId }) => bookId === card.bookId) === index && suitsFixedAge(deck, card),
  );
  // A typed row that is left out must be stored as replaced, or it would be tried again at the next load.
  const stored = {
    ...deck.round,
    unswiped: [...deck.round.unswiped, ...typedIn.filter((card) => !unswiped.includes(card))],
  };
  return toDeck(await redeal({ ...deck, round: stored }, { ...next, unswiped }));
}
