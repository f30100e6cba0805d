import type { Card, Deck, SwipedCard, WantedPile } from '@/contracts/deck';
import { onlyDefers } from '@/contracts/intents';
import { CARDS_ON_SCREEN } from '@/contracts/on-screen';
import type { Blocker } from '@/contracts/rules';
import type { Move } from '../moves/move';
import { currentOutcomeOf, withChoice } from '../moves/outcome';
import { doubtReason, mendReason } from './reasons';

/** The round as this browser shows it, which may be ahead of the server. */
export interface DeckView {
  roundId: string;
  swiped: SwipedCard[];
  upcoming: Card[];
  blockers: Blocker[];
  /** A view that a device kept from 1.0.0 has none. */
  wishNotice?: string | null;
  wanted?: WantedPile | null;
  isCutShort?: boolean;
  requestsLeft: number | null;
}

export function viewOf({ round, recommendations, blockers, wishNotice, wanted, requestsLeft }: Deck): DeckView {
  return {
    roundId: round.id,
    swiped: round.swiped,
    upcoming: recommendations,
    blockers,
    wishNotice,
    wanted,
    isCutShort: round.isCutShort,
    requestsLeft,
  };
}

/** The reader has swiped the round's last card, as opposed to a rule or a setting leaving none. */
export function isFinished({ swiped, upcoming, blockers, isCutShort }: DeckView): boolean {
  return swiped.length > 0 && upcoming.length === 0 && blockers.length === 0 && !isCutShort;
}

export function cardsOf(view: DeckView): Card[] {
  return [...view.swiped.map(({ card }) => card), ...view.upcoming];
}

/**
 * Predicts what the server will make of a move. A move that the view already holds changes nothing.
 * `known` supplies a swiped card that the server has since ranked out of the round.
 */
export function applyMove(view: DeckView, move: Move, known: Card[] = []): DeckView {
  if (move.kind === 'swipe') {
    const card = [...view.upcoming, ...known].find(({ id }) => id === move.cardId);
    if (!card || view.swiped.some((swipe) => swipe.card.bookId === card.bookId)) return view;
    const others = view.upcoming.filter(({ bookId }) => bookId !== card.bookId);
    const upcoming = others.length < view.upcoming.length ? others : others.slice(0, -1);
    const swiped = [...view.swiped, { swipeId: move.swipeId, ...move.choice, card }];
    // A dismissal leaves the book's shelf, and so what is said of it, as it was.
    return doubtReasons(withSwipes(view, swiped, upcoming), onlyDefers(move.choice) ? undefined : card.bookId);
  }

  const swipe = view.swiped.find(({ swipeId }) => swipeId === move.swipeId);
  if (!swipe) return move.kind === 'change' ? doubtReasons(view, move.bookId) : view;
  if (move.kind === 'change') {
    const swiped = view.swiped.map((other) => (other === swipe ? withChoice(swipe, move.choice) : other));
    return doubtReasons(withSwipes(view, swiped, view.upcoming), swipe.card.bookId);
  }
  const swiped = view.swiped.filter((other) => other !== swipe);
  return doubtReasons(withSwipes(view, swiped, [swipe.card, ...view.upcoming]), swipe.card.bookId);
}

/** Those on the pile too, since an undo brings them back. */
function doubtReasons(view: DeckView, bookId: string | undefined): DeckView {
  if (cardsOf(view).every((card) => doubtReason(card, bookId) === card)) return view;
  const swiped = view.swiped.map((swipe) => ({ ...swipe, card: doubtReason(swipe.card, bookId) }));
  return { ...view, swiped, upcoming: view.upcoming.map((card) => doubtReason(card, bookId)) };
}

function withSwipes(view: DeckView, swiped: SwipedCard[], upcoming: Card[]): DeckView {
  const requests = (swipes: SwipedCard[]): number =>
    swipes.filter((swipe) => currentOutcomeOf(swipe) === 'requested').length;
  const spent = requests(swiped) - requests(view.swiped);
  const requestsLeft = view.requestsLeft === null ? null : Math.max(0, view.requestsLeft - spent);
  return { ...view, swiped, upcoming, requestsLeft };
}

export function replayMoves(view: DeckView, moves: Move[], known: Card[] = []): DeckView {
  return moves.reduce((latest, move) => applyMove(latest, move, known), view);
}

export function withoutSwipes(view: DeckView, swipes: { swipeId: string; cardId: string }[]): DeckView {
  if (swipes.length === 0) return view;
  const swiped = view.swiped.filter(({ swipeId }) => !swipes.some((swipe) => swipe.swipeId === swipeId));
  return withSwipes(
    view,
    swiped,
    view.upcoming.filter(({ id }) => !swipes.some(({ cardId }) => cardId === id)),
  );
}

/**
 * Takes the server's order for every card but those on screen, which stay unless they were swiped elsewhere.
 * `hasPastChanged` says that the reader's history has changed under these cards.
 */
export function keepCardsOnScreen(shown: DeckView, next: DeckView, hasPastChanged: boolean): DeckView {
  if (shown.roundId !== next.roundId) return next;
  const decisions = next.swiped.map(decisionOf);
  const changedElsewhere = shown.swiped.filter((swipe) => !decisions.includes(decisionOf(swipe)));
  const kept = shown.upcoming
    .slice(0, CARDS_ON_SCREEN)
    .filter((card) => !next.swiped.some((swipe) => swipe.card.bookId === card.bookId))
    .map((card) => changedElsewhere.reduce((doubted, swipe) => doubtReason(doubted, swipe.card.bookId), card))
    .map((card) => {
      const latest = next.upcoming.find(({ id }) => id === card.id);
      return latest ? withCoverOf(withRuleHitsOf(mendReason(card, latest, hasPastChanged), latest), latest) : card;
    });
  const rest = next.upcoming.filter((card) => !kept.some(({ bookId }) => bookId === card.bookId));
  // Keeping what is already shown spares the pile from drawing its covers again.
  const swiped =
    shown.swiped.map(decisionOf).join() === decisions.join() && !hasPastChanged ? shown.swiped : next.swiped;
  return { ...next, swiped, upcoming: [...kept, ...rest].slice(0, Math.max(kept.length, next.upcoming.length)) };
}

function decisionOf(swipe: SwipedCard): string {
  return `${swipe.swipeId} ${currentOutcomeOf(swipe)} ${swipe.rating}`;
}

/** A card's face stays as it is, but its warnings must follow the swipes made since it was dealt. */
function withRuleHitsOf(card: Card, { ruleHits }: Card): Card {
  return JSON.stringify(ruleHits) === JSON.stringify(card.ruleHits) ? card : { ...card, ruleHits };
}

/** A cover or a blurb that was looked up meanwhile fills its gap, and replaces nothing. */
function withCoverOf(card: Card, latest: Card): Card {
  const [coverUrl, description] = [card.coverUrl ?? latest.coverUrl, card.description ?? latest.description];
  return coverUrl === card.coverUrl && description === card.description ? card : { ...card, coverUrl, description };
}
