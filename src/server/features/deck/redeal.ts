/** Which cards stay in a round, and the dealing of the rest. */
import { onlyDefers } from '@/contracts/intents';
import type { Blocker } from '@/contracts/rules';
import { suitsAge } from '@/contracts/suitability';
import { deal, dealableTest, reasonCorrector } from '@/engine';
import { lastCatalogue } from '@/server/core/catalogue/snapshot';
import { rememberTaste } from '@/server/core/reader/taste';
import { anchorOwnBooks } from '@/server/core/shelves/anchors';
import { lookUpSoon } from '@/server/core/sources/openlibrary/upcoming';
import { db } from '@/server/platform/db/client';
import type { LockedDeck } from './locked-deck';
import { cardIdFor, ROUND_SIZE, writeRound, type CardRow, type Round, type SwipedRow } from './round';

export function dealableIn({ recommender, taste }: LockedDeck): (card: CardRow) => boolean {
  const passes = dealableTest(recommender, { ...taste, now: Date.now() });
  return (card) => card.pinned || passes(card.bookId);
}

/** An age that the admin fixed is the one rule that a pinned card must pass too. */
export function suitsFixedAge({ catalogue, taste }: LockedDeck, { bookId }: CardRow): boolean {
  return suitsAge(catalogue.byId.get(bookId) ?? { minAge: null }, taste.fixedAge);
}

/** For cards that stay after the reader's history has changed under them. A reason typed by hand is left alone. */
export function withTrueReasons({ recommender, taste }: LockedDeck, cards: CardRow[]): CardRow[] {
  if (cards.length === 0) return cards;
  const correct = reasonCorrector(recommender, { ...taste, now: Date.now() });
  return cards.map((card) => {
    const { bookId, reason, becauseOf, pinned } = card;
    return !reason || (pinned && becauseOf.length === 0)
      ? card
      : { ...card, ...correct(bookId, { reason, becauseOf }) };
  });
}

/** The first cards, and any pinned ones further down. */
export function holdBack(cards: CardRow[], count: number): CardRow[] {
  return cards.filter((card, index) => index < count || card.pinned);
}

/** How many cards a round with this pile has left, pinned ones aside. */
export function roomAfter(pile: Round['swiped']): number {
  return ROUND_SIZE - pile.filter(({ card }) => !card.pinned).length;
}

/** Fills `next` to a whole round behind the unswiped cards that it keeps, and stores it. */
export async function redeal(deck: LockedDeck, next: Round): Promise<LockedDeck> {
  const { readerId, recommender, taste } = deck;
  const swipedCards = next.swiped.map(({ card }) => card);
  let room = roomAfter(next.swiped);
  const kept = next.unswiped.filter((card) => suitsFixedAge(deck, card) && (card.pinned || room-- > 0));

  const { picks, blockers } =
    room > 0
      ? deal(recommender, {
          ...taste,
          placed: [...swipedCards, ...kept].map(({ bookId }) => bookId),
          count: room,
          seed: `${readerId}/${next.number}`,
          now: Date.now(),
          suggestions: await suggestionsFor(deck),
        })
      : { picks: [], blockers: [] };
  const dealt = picks.map(({ bookId, reason, becauseOf, ruleHits }): CardRow => ({
    id: cardIdFor(readerId, next.number, bookId),
    bookId,
    round: next.number,
    position: null,
    state: 'dealt',
    pinned: false,
    reason,
    becauseOf,
    ruleHits,
  }));

  const newcomers = dealt.filter(({ id }) => !deck.round.unswiped.some((card) => card.id === id));
  await anchorOwnBooks(
    readerId,
    newcomers.flatMap(({ bookId }) => deck.catalogue.byId.get(bookId) ?? []),
  );
  const round = { ...next, unswiped: [...kept, ...dealt] };
  rememberTaste(readerId, await writeRound(readerId, deck.round, round), taste);
  await lookUpNextCards({ ...deck, round });
  const canBeDropped = ({ rule }: Blocker): boolean =>
    rule !== 'max_age' || taste.preferences.rules.max_age !== taste.fixedAge;
  const isEmpty = round.unswiped.length === 0;
  const isCutShort = isEmpty && room > 0 && (await turnedToShelfSince(deck, round.swiped.at(-1)));
  return { ...deck, round, isStale: false, blockers: isEmpty ? blockers.filter(canBeDropped) : [], isCutShort };
}

/** The deck deals from the want-to-read shelf, but this swipe's card came from elsewhere. */
async function turnedToShelfSince({ readerId, taste }: LockedDeck, last: SwipedRow | undefined): Promise<boolean> {
  if (taste.preferences.dealFrom !== 'want' || !last || last.card.pinned) return false;
  // A dismissal leaves the shelf as it was. Any other swipe notes what it found there.
  const wasWanted = onlyDefers(last)
    ? taste.history.some(({ bookId, status }) => bookId === last.card.bookId && status === 'want')
    : await db().swipe.count({
        where: { readerId, id: last.swipeId, previousEntry: { path: ['status'], equals: 'want' } },
      });
  return !wasWanted;
}

export async function lookUpNextCards({ readerId, round }: LockedDeck): Promise<void> {
  const { catalogue } = await lastCatalogue();
  await lookUpSoon(
    `deck ${readerId}`,
    round.unswiped.map(({ bookId }) => bookId),
    catalogue,
  );
}

async function suggestionsFor({ readerId, taste }: LockedDeck): Promise<string[]> {
  const wish = taste.preferences.customPrompt;
  if (!wish) return [];
  const rows = await db().suggestion.findMany({
    where: { readerId, wish },
    select: { bookId: true },
    orderBy: [{ rank: 'asc' }, { bookId: 'asc' }],
  });
  return rows.map(({ bookId }) => bookId);
}
