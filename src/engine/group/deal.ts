import type { Dealt } from '../deal';
import type { Recommender } from '../recommender';
import { signalsOf, type Signal } from '../signals';
import { impersonalReason } from '../stages/reasons';
import { Scores } from '../stages/scores';
import { select } from '../stages/selection';
import { wildcardSlot } from '../stages/slots';
import { appealOf, applyAversion, raiseToTop } from '../stages/steering';
import { Round } from '../stages/variety';
import { TUNING } from '../tuning';
import { wishFor, type Wish } from '../wish/wish';
import { GroupReasons } from './reasons';
import { openToAll, rulesOf, type Group } from './standard';
import { applyChangeOfScene, applyClubSense } from './steering';

export interface GroupDealRequest extends Group {
  /** A wish that holds for the whole group. */
  theme?: string;
  /** The books already in the deck, in order. */
  placed: readonly string[];
  count: number;
  seed: string;
  now: number;
}

export interface GroupDealt extends Dealt {
  /** The reason that a book already in the deck would be given now. */
  reasonFor(bookId: string): string;
}

const WHOLE_HISTORY = { libraryScope: 'full' as const, favoriteBookIds: [] };
const NEAR_MISS = 'A near miss at an earlier date';

/**
 * The geometric mean of the members' appeals, as the chance that all say yes is a product. The least happy member moves
 * it most, and a long history has no more say than a short one.
 */
function sharedAppeal({ index, prior }: Recommender, tastes: readonly Scores[]): Float32Array {
  const logs = new Float32Array(index.size);
  const { commonGround } = TUNING.group;
  for (const scores of tastes) {
    const appeal = appealOf(scores.values);
    applyAversion(appeal, index, scores.signals);
    for (let book = 0; book < index.size; book++) logs[book]! += Math.log(appeal[book]! + commonGround * prior[book]!);
  }
  return logs.map((sum) => Math.exp(sum / tastes.length));
}

/** The books that a theme names, as in "like Dune", count as liked by everyone. */
function withExamples(recommender: Recommender, tastes: Scores[], theme: Wish): Scores[] {
  const beside = (signals: readonly Signal[]): Scores =>
    new Scores(recommender, signals.concat(theme.signalsBeside(signals)));
  if (tastes.length === 0) return [beside([])];
  return theme.examples.length === 0 ? tastes : tastes.map(({ signals }) => beside(signals));
}

/** The next cards of a deck that a group shares. No reason names a member or a book that one of them has read. */
export function dealForGroup(recommender: Recommender, request: GroupDealRequest): GroupDealt {
  const { index } = recommender;
  const { members, past, now } = request;
  const theme = wishFor(recommender, request.theme ?? '', now);
  const ownTastes = members
    .map((history) => signalsOf(index, history, WHOLE_HISTORY, now))
    .flatMap((signals) => (signals.length > 0 ? new Scores(recommender, signals) : []));
  const tastes = withExamples(recommender, ownTastes, theme);
  const steer = (appeal: Float32Array): Float32Array => {
    applyClubSense(appeal, index, request, theme);
    if (past) applyChangeOfScene(appeal, index, past.winners);
    theme.steer(appeal);
    return appeal;
  };
  const appeal = steer(sharedAppeal(recommender, tastes));
  const nearMisses = index.numbersOf(past?.nearMisses ?? []);
  const tiers = raiseToTop(appeal, theme.tiers, nearMisses);
  const rules = rulesOf(index, request);
  const evidence = tiers ? Infinity : tastes.reduce((sum, scores) => sum + scores.evidence, 0);

  const { cards, blockers } = select(recommender, {
    ...request,
    ...{ rules, appeal, tiers },
    open: openToAll(index, request).map((isOpen, book) => Number(isOpen && theme.admits(book))),
    round: new Round(index, null, evidence),
    slots: (context) =>
      rules.has('wildcard') ? [wildcardSlot(context, tastes, () => steer(new Float32Array(index.size).fill(1)))] : [],
  });
  const reasons = new GroupReasons(index, ownTastes, members.length, theme);
  const reasonFor = (book: number): string => (nearMisses.includes(book) ? NEAR_MISS : reasons.reasonFor(book));
  const picks = cards.map(({ book, slot, ruleHits }) => {
    const reason = slot ? impersonalReason(index.books[book]!, slot) : reasonFor(book);
    return { bookId: index.books[book]!.id, reason, becauseOf: [], ruleHits };
  });
  return { picks, blockers, reasonFor: (bookId) => reasonFor(index.numberOf(bookId)) };
}
