import type { HistoryItem } from '@/contracts/history';
import type { Rules } from '@/contracts/rules';
import { isSuitable } from '@/contracts/suitability';
import type { BookIndex } from './catalogue/book-index';
import type { Dealt } from './deal';
import type { Recommender } from './recommender';
import { signalsOf } from './signals';
import { ActiveRules } from './stages/filters';
import { impersonalReason } from './stages/reasons';
import { Scores } from './stages/scores';
import { select } from './stages/selection';
import { wildcardSlot } from './stages/slots';
import { closeEditions, closeForeign, closeWork, Familiarity } from './stages/standard';
import { appealOf, applyAversion } from './stages/steering';
import { Round } from './stages/variety';
import { TUNING } from './tuning';

export interface Group {
  /** Each member's history, with their favourites in it as liked books. An empty one is a member with no say yet. */
  members: readonly (readonly HistoryItem[])[];
  rules: Rules;
  /** Each member's own rules. Their age and content limits hold for the group too, and no message gives them away. */
  ownRules?: readonly Rules[];
  allowRereads: boolean;
  /** Books to leave out, such as a club's past winners. */
  excluded?: readonly string[];
}

export interface GroupDealRequest extends Group {
  /** The books already in the deck, in order. */
  placed: readonly string[];
  count: number;
  seed: string;
  now: number;
}

const WHOLE_HISTORY = { libraryScope: 'full' as const, favoriteBookIds: [] };

/** Standard for a group. A book that a member only wants to read stays in: it is a good candidate. */
function openToAll(
  index: BookIndex,
  { members, rules, ownRules = [], allowRereads, excluded = [] }: Group,
): Uint8Array {
  const open = index.offered.slice();
  for (const book of index.numbersOf(excluded)) closeEditions(open, index, book);
  for (const history of members) {
    for (const item of history) {
      const isRead = item.status === 'read' || item.status === 'reading';
      const isRefused = item.status === 'passed' || item.status === 'dnf';
      if (isRefused || (isRead && !allowRereads)) closeWork(open, index, item);
    }
  }
  for (const history of members.length > 0 ? members : [[]]) {
    const familiarity = new Familiarity(index, history);
    closeForeign(open, index, familiarity, rules);
    for (let book = 0; book < index.size; book++) {
      if (open[book] && !familiarity.isOpen(book) && !(allowRereads && familiarity.isBehind(book))) open[book] = 0;
    }
  }
  for (const own of ownRules.filter(({ max_age, avoid_content }) => max_age ?? avoid_content)) {
    for (let book = 0; book < index.size; book++) if (!isSuitable(index.books[book]!, own)) open[book] = 0;
  }
  return open;
}

function rulesOf(index: BookIndex, { rules, members }: Group): ActiveRules {
  return new ActiveRules(rules, { index, familiarity: new Familiarity(index, members.flat()) });
}

/** Whether a book passes Standard and the rules for this group. */
export function groupDealableTest({ index }: Recommender, group: Group): (bookId: string) => boolean {
  const open = openToAll(index, group);
  const rules = rulesOf(index, group);
  return (bookId) => open[index.numberOf(bookId)] === 1 && rules.admits(index.numberOf(bookId));
}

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

/** The next cards of a deck that a group shares. No reason names a member or a book that one of them has read. */
export function dealForGroup(recommender: Recommender, request: GroupDealRequest): Dealt {
  const { index } = recommender;
  const everyone = request.members.map((history) => signalsOf(index, history, WHOLE_HISTORY, request.now));
  const voices = everyone.filter((signals) => signals.length > 0);
  const tastes = (voices.length > 0 ? voices : [[]]).map((signals) => new Scores(recommender, signals));
  const rules = rulesOf(index, request);
  const evidence = tastes.reduce((sum, scores) => sum + scores.evidence, 0);

  const { cards, blockers } = select(recommender, {
    ...request,
    rules,
    appeal: sharedAppeal(recommender, tastes),
    open: openToAll(index, request),
    round: new Round(index, null, evidence),
    slots: (context) =>
      rules.has('wildcard') ? [wildcardSlot(context, tastes, () => new Float32Array(index.size).fill(1))] : [],
  });
  const picks = cards.map(({ book, slot, ruleHits }) => {
    const suited = slot ? 0 : tastes.filter((scores) => !scores.owesMostToPrior(book)).length;
    const suitsAll = suited === request.members.length;
    const shared = suitsAll ? 'Close to everyone’s taste' : 'Close to tastes in this group';
    const reason = suited > 0 ? shared : impersonalReason(index.books[book]!, slot);
    return { bookId: index.books[book]!.id, reason, becauseOf: [], ruleHits };
  });
  return { picks, blockers };
}
