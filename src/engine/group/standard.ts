/** Which books a group may be dealt, and what stands against the rest. */
import type { Objection } from '@/contracts/date-terms';
import type { HistoryItem } from '@/contracts/history';
import type { Rules } from '@/contracts/rules';
import { isSuitable } from '@/contracts/suitability';
import type { BookIndex } from '../catalogue/book-index';
import type { Recommender } from '../recommender';
import { ActiveRules } from '../stages/filters';
import { closeEditions, closeForeign, closeWork, Familiarity } from '../stages/standard';

/** What a club has done at its other dates, as book ids. */
export interface ClubPast {
  /** The latest first. */
  winners: readonly string[];
  /** Those that it has voted on and is not to see again. */
  seen: readonly string[];
  /** Those that the host has asked to have back, the nearest first. */
  nearMisses: readonly string[];
}

export interface Group {
  /** Each member's history, with their favourites in it as liked books. An empty one is a member with no say yet. */
  members: readonly (readonly HistoryItem[])[];
  rules: Rules;
  /** Each member's own rules. Their age and content limits hold for the group too, and no message gives them away. */
  ownRules?: readonly Rules[];
  allowRereads: boolean;
  past?: ClubPast;
}

function closeRead(open: Uint8Array, index: BookIndex, { members, allowRereads }: Group): void {
  if (allowRereads) return;
  for (const item of members.flat()) {
    if (item.status === 'read' || item.status === 'reading') closeWork(open, index, item);
  }
}

function closeAll(open: Uint8Array, index: BookIndex, bookIds: readonly string[] = []): void {
  for (const book of index.numbersOf(bookIds)) closeEditions(open, index, book);
}

/** Standard for a group. A book that a member only wants to read stays in: it is a good candidate. */
export function openToAll(index: BookIndex, group: Group): Uint8Array {
  const { members, rules, ownRules = [], allowRereads, past } = group;
  const open = index.offered.slice();
  closeAll(open, index, past?.winners);
  closeAll(open, index, past?.seen);
  closeRead(open, index, group);
  for (const item of members.flat()) {
    if (item.status === 'passed' || item.status === 'dnf') closeWork(open, index, item);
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

export function rulesOf(index: BookIndex, { rules, members }: Group): ActiveRules {
  return new ActiveRules(rules, { index, familiarity: new Familiarity(index, members.flat()) });
}

/** Why a book cannot be dealt to this group, or null if it can. */
export function groupObjections({ index }: Recommender, group: Group): (bookId: string) => Objection | null {
  const open = openToAll(index, group);
  const rules = rulesOf(index, group);
  const [unread, unseen] = [index.offered.slice(), index.offered.slice()];
  closeRead(unread, index, group);
  closeAll(unseen, index, group.past?.seen);
  return (bookId) => {
    const book = index.numberOf(bookId);
    if (!index.offered[book]) return 'gone';
    if (!unseen[book]) return 'seen';
    if (!unread[book]) return 'read';
    if (!open[book]) return 'unsuited';
    return rules.admits(book) ? null : 'rules';
  };
}
