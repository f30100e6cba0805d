import type { HistoryItem } from '@/contracts/history';
import type { StoredPreferences } from '@/contracts/preferences';
import type { Blocker, RuleHit } from '@/contracts/rules';
import { NONE } from './catalogue/grouping';
import type { LinkSource } from './model/narrowed-links';
import type { Recommender } from './recommender';
import { signalsOf } from './signals';
import { affinityOf } from './stages/affinity';
import { causeOf } from './stages/history-reasons';
import { isStillTrue, reasonFor, type Reason, type ReasonContext } from './stages/reasons';
import { Scores } from './stages/scores';
import { select } from './stages/selection';
import { exploreSlot, newcomerSlot, ownSlot, wildcardSlot } from './stages/slots';
import { standingOf, type Standing } from './stages/standing';
import {
  appealOf,
  applyAffinity,
  applyAversion,
  applyCuriosity,
  applyLeanings,
  applyMomentum,
  raiseToTop,
} from './stages/steering';
import { Round } from './stages/variety';
import { withWishBlockers } from './stages/wish-blockers';
import { wishFor } from './wish/wish';

export interface ReaderState {
  history: readonly HistoryItem[];
  preferences: StoredPreferences;
  now: number;
}

export interface DealRequest extends ReaderState {
  /** The books already in this round, in order. They are not dealt again, and variety continues from them. */
  placed: readonly string[];
  count: number;
  seed: string;
  /** Books that a language model proposed for the wish. They rise to the top, and obey every rule and limit. */
  suggestions?: readonly string[];
}

export interface DealtBook extends Reason {
  bookId: string;
  ruleHits: RuleHit[];
  suggested?: boolean;
}

export interface Dealt {
  picks: DealtBook[];
  /** When nothing could be dealt: the rules to loosen, best first. */
  blockers: Blocker[];
}

export function tasteOf(
  recommender: Recommender,
  { preferences, now }: ReaderState,
  { history }: Standing,
  narrowed?: LinkSource,
): ReasonContext {
  const { index } = recommender;
  const wish = wishFor(recommender, preferences.customPrompt, now);
  const signals = signalsOf(index, history, preferences, now);
  const scores = new Scores(recommender, signals.concat(wish.signalsBeside(signals)), narrowed);
  return { index, scores, wish, preferences };
}

export function steer(appeal: Float32Array, { index, scores, wish, preferences }: ReasonContext): Float32Array {
  applyAversion(appeal, index, scores.signals);
  applyLeanings(appeal, index, preferences.leanings);
  wish.steer(appeal);
  return appeal;
}

/** A swipe in the want-to-read deck changes an old signal, so no sums can be kept, but only the pile and the round need scores. */
function linksToDeal(
  recommender: Recommender,
  { preferences, placed, now }: DealRequest,
  { wantedAt }: Standing,
): LinkSource | undefined {
  if (preferences.dealFrom !== 'want') return undefined;
  return recommender.linksTo(wantedAt(now).all.concat(recommender.index.numbersOf(placed)));
}

/**
 * The next cards of a round: signals, scores, steering, filters, variety, reasons.
 * The same request gives the same cards, and so does one with the first of those cards added to `placed`.
 */
export function deal(recommender: Recommender, request: DealRequest): Dealt {
  const { index } = recommender;
  const standing = standingOf(recommender, request);
  const taste = tasteOf(recommender, request, standing, linksToDeal(recommender, request, standing));
  const { scores, wish } = taste;
  const appeal = steer(appealOf(scores.values), taste);
  applyAffinity(appeal, index, affinityOf(recommender, scores.signals), request.preferences.leanings);
  applyMomentum(appeal, index, standing.familiarity, scores.signals);
  // A reader who has said what they want is no longer unknown.
  const evidence = wish.tiers ? Infinity : scores.evidence;
  applyCuriosity(appeal, recommender, evidence);
  const suggested = index.numbersOf(request.suggestions ?? []);
  const tiers = raiseToTop(appeal, wish.tiers, suggested);
  const open = standing.openAt(request.now);

  const { rules } = standing;
  const mayExplore = scores.evidence > 0 && !rules.has('finish_series') && suggested.length === 0;
  const { cards, blockers } = select(recommender, {
    ...request,
    appeal,
    rules,
    tiers,
    open: wish.limits.length > 0 ? open.map((isOpen, book) => Number(isOpen && wish.admits(book))) : open,
    round: new Round(index, scores.leaders, evidence),
    slots: (context) => [
      newcomerSlot(context, request.now),
      ...(rules.has('wildcard')
        ? [wildcardSlot(context, [scores], () => steer(new Float32Array(index.size).fill(1), taste))]
        : []),
      ...(mayExplore ? [exploreSlot(context)] : []),
      ...(mayExplore && request.preferences.dealFrom === 'want' ? [ownSlot(context, scores)] : []),
    ],
  });
  const picks = cards.map(({ book, slot, ruleHits }): DealtBook => {
    const bookId = index.books[book]!.id;
    if (slot === 'wildcard' || !suggested.includes(book)) return { bookId, ruleHits, ...reasonFor(book, slot, taste) };
    return {
      bookId,
      ruleHits,
      reason: 'A language model suggested this for your wish',
      becauseOf: [],
      suggested: true,
    };
  });
  if (picks.length > 0 || request.count === 0) return { picks, blockers };
  const placed = new Set(index.numbersOf(request.placed));
  return {
    picks,
    blockers: withWishBlockers(
      blockers,
      wish,
      rules,
      [...open.keys()].filter((book) => open[book] && !placed.has(book)),
    ),
  };
}

/** Whether a book passes Standard, the reader's rules and the limits in their wish. */
export function dealableTest(recommender: Recommender, reader: ReaderState): (bookId: string) => boolean {
  const { rules, openAt } = standingOf(recommender, reader);
  const open = openAt(reader.now);
  const wish = wishFor(recommender, reader.preferences.customPrompt, reader.now);
  return (bookId) => {
    const book = recommender.index.numberOf(bookId);
    return book !== NONE && open[book] === 1 && rules.admits(book) && wish.admits(book);
  };
}

/** The hits shown as the reader decides on a card. They follow the history as it is now, not as it was at the deal. */
export function decisionHits(
  recommender: Recommender,
  reader: Omit<ReaderState, 'now'>,
): (bookId: string) => RuleHit[] {
  const { rules } = standingOf(recommender, reader);
  return (bookId) => {
    const book = recommender.index.numberOf(bookId);
    return book === NONE ? [] : rules.hitsOnDecision(book);
  };
}

/** Every book's score before steering, rules and variety, in the order of `recommender.index.books`. */
export function scoreBooks(recommender: Recommender, reader: ReaderState): Float32Array {
  return tasteOf(recommender, reader, standingOf(recommender, reader)).scores.values;
}

/** What in a reader's history points to a book, or null if nothing does. */
export function explain(recommender: Recommender, reader: ReaderState, bookId: string): Reason | null {
  const book = recommender.index.numberOf(bookId);
  const unwished = { ...reader, preferences: { ...reader.preferences, customPrompt: '' } };
  const taste = tasteOf(recommender, unwished, standingOf(recommender, reader));
  return book === NONE || !causeOf(recommender.index, taste.scores, book) ? null : reasonFor(book, null, taste);
}

/** Gives a card's reason back if it is still true, and otherwise one that is. */
export function reasonCorrector(
  recommender: Recommender,
  reader: ReaderState,
): (bookId: string, shown: Reason) => Reason {
  const { index } = recommender;
  const { preferences, now } = reader;
  const standing = standingOf(recommender, reader);
  const wish = wishFor(recommender, preferences.customPrompt, now);
  const shelved = signalsOf(index, standing.history, preferences, now);
  const facts = { index, wish, preferences, signals: shelved.concat(wish.signalsBeside(shelved)) };
  // Scoring is slow, and most reasons are still true.
  let taste: ReasonContext | undefined;
  return (bookId, shown) => {
    const book = index.numberOf(bookId);
    if (book === NONE || isStillTrue(shown, book, facts)) return shown;
    return reasonFor(book, null, (taste ??= tasteOf(recommender, reader, standing)));
  };
}

/** The series that a book belongs to, in reading order, with how far the reader has come. */
export function seriesInOrder(
  recommender: Recommender,
  reader: Omit<ReaderState, 'now'>,
  bookId: string,
): { bookId: string; standing: 'read' | 'next' | null }[] {
  const { index } = recommender;
  const { history, familiarity } = standingOf(recommender, reader);
  const series = index.series.of[index.numberOf(bookId)] ?? NONE;
  const read = new Set(history.filter((item) => item.status === 'read').map((item) => index.locate(item).book));
  const placeOf = (book: number): number => index.books[book]!.series!.position ?? Number.MAX_VALUE;
  return index.series
    .booksIn(series)
    .filter((book) => index.offered[book])
    .sort((a, b) => placeOf(a) - placeOf(b))
    .map((book) => {
      const isNext = index.volumes[book] === familiarity.reached[series]! + 1;
      return { bookId: index.books[book]!.id, standing: read.has(book) ? 'read' : isNext ? 'next' : null };
    });
}
