import { groupBy } from '@/contracts/group-by';
import type { Blocker, RuleHit } from '@/contracts/rules';
import { NONE } from '../catalogue/grouping';
import { draw, hashText } from '../random';
import { Ranking } from '../ranking';
import type { Recommender } from '../recommender';
import { TUNING } from '../tuning';
import type { ActiveRules } from './filters';
import type { Slot, SlotContext, SlotKind } from './slots';
import type { Round } from './variety';

/** How many of the best books barred by rules are looked at, to say what was held back. */
const MOST_HELD_BACK = 99;

interface Selection {
  /** Above zero for every book. Selection changes it. */
  appeal: Float32Array;
  open: Uint8Array;
  rules: ActiveRules;
  /** Every book of a higher tier comes before any of a lower. Slots and the rule against runs of one author give way. */
  tiers?: Uint8Array | null;
  round: Round;
  slots(context: SlotContext): Slot[];
  placed: readonly string[];
  count: number;
  seed: string;
}

export interface Selected {
  book: number;
  slot: SlotKind | null;
  ruleHits: RuleHit[];
}

function nextCard(round: Round, rankings: Ranking[], slots: readonly Slot[]): Omit<Selected, 'ruleHits'> {
  for (const { kind, every, first, candidates } of slots) {
    const book = round.cards.length % every === first ? round.best(candidates()) : NONE;
    if (book !== NONE) return { book, slot: kind };
  }
  for (const ranking of rankings) {
    const best = round.best(ranking);
    const book = best === NONE ? round.leastRepetitive(ranking) : best;
    if (book !== NONE) return { book, slot: null };
  }
  return { book: NONE, slot: null };
}

/** Continues a round from the cards already placed: filters, then variety, one card at a time. */
export function select(recommender: Recommender, selection: Selection): { cards: Selected[]; blockers: Blocker[] } {
  const { index } = recommender;
  const { appeal, open, rules, tiers, round, placed, count } = selection;
  const seed = hashText(selection.seed);
  const { shuffle } = TUNING.variety;
  rules.favour(appeal);

  const breaches = rules.breaches(open);
  const passing = new Int32Array(index.size);
  const barred: number[] = [];
  let passed = 0;
  for (let book = 0; book < index.size; book++) {
    if (!open[book]) continue;
    appeal[book]! *= 1 + shuffle * draw(seed, index.idHashes[book]!);
    if (breaches[book] === 0) passing[passed++] = book;
    else barred.push(book);
  }
  const dealable = passing.subarray(0, passed);
  const rankings = tiers
    ? [...groupBy(dealable, (book) => tiers[book]!)]
        .sort(([a], [b]) => b - a)
        .map(([, books]) => Ranking.of(books, appeal))
    : [new Ranking(dealable.slice(), appeal)];
  const slots = tiers ? [] : selection.slots({ recommender, dealable, ranking: rankings[0]!, seed });
  const outranks = (one: number, other: number): boolean =>
    tiers && tiers[one]! - tiers[other]! ? tiers[one]! > tiers[other]! : appeal[one]! > appeal[other]!;
  const bestBarred = new Ranking(new Int32Array(barred), appeal).top(MOST_HELD_BACK);

  for (const id of placed) round.place(index.numberOf(id));
  const cards: Selected[] = [];
  while (cards.length < count) {
    const { book, slot } = nextCard(round, rankings, slots);
    if (book === NONE) break;
    // A slot's card was not chosen by rank, so it cannot be said to replace a book that a rule held back.
    const outranking = slot ? [] : bestBarred.filter((other) => outranks(other, book) && !round.has(other));
    cards.push({ book, slot, ruleHits: rules.hitsOnTop(book, slot === 'wildcard', outranking, breaches) });
    round.place(book);
  }
  if (cards.length > 0 || count === 0) return { cards, blockers: [] };
  return { cards, blockers: rules.blockers(barred.filter((book) => !round.has(book)).map((book) => breaches[book]!)) };
}
