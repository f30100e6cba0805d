import type { Blocker, RuleHit } from '@/contracts/rules';
import { NONE } from '../catalogue/grouping';
import { draw, hashText } from '../random';
import { Ranking } from '../ranking';
import type { Recommender } from '../recommender';
import { TUNING } from '../tuning';
import type { ActiveRules } from './filters';
import type { Turn, TurnContext, TurnKind } from './turns';
import type { Round } from './variety';

/** How many of the best books barred by rules are looked at, to say what was held back. */
const MOST_HELD_BACK = 99;

interface Selection {
  /** Above zero for every book. Selection changes it. */
  appeal: Float32Array;
  open: Uint8Array;
  rules: ActiveRules;
  round: Round;
  turns(context: TurnContext): Turn[];
  placed: readonly string[];
  count: number;
  seed: string;
}

export interface Selected {
  book: number;
  turn: TurnKind | null;
  ruleHits: RuleHit[];
}

function nextCard(round: Round, ranking: Ranking, turns: readonly Turn[]): Omit<Selected, 'ruleHits'> {
  for (const { kind, every, first, candidates } of turns) {
    const book = round.cards.length % every === first ? round.best(candidates()) : NONE;
    if (book !== NONE) return { book, turn: kind };
  }
  const book = round.best(ranking);
  return { book: book === NONE ? round.leastRepetitive(ranking) : book, turn: null };
}

/** Continues a round from the cards already placed: filters, then variety, one card at a time. */
export function select(recommender: Recommender, selection: Selection): { cards: Selected[]; blockers: Blocker[] } {
  const { index } = recommender;
  const { appeal, open, rules, round, placed, count } = selection;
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
  const ranking = new Ranking(dealable.slice(), appeal);
  const turns = selection.turns({ recommender, dealable, ranking, seed });
  const bestBarred = new Ranking(new Int32Array(barred), appeal).top(MOST_HELD_BACK);

  for (const id of placed) round.place(index.numberOf(id));
  const cards: Selected[] = [];
  while (cards.length < count) {
    const { book, turn } = nextCard(round, ranking, turns);
    if (book === NONE) break;
    // A special turn's card did not take the place of a better match that a rule held back.
    const outranking = turn ? [] : bestBarred.filter((other) => appeal[other]! > appeal[book]! && !round.has(other));
    cards.push({ book, turn, ruleHits: rules.hitsOnTop(book, turn === 'wildcard', outranking, breaches) });
    round.place(book);
  }
  if (cards.length > 0 || count === 0) return { cards, blockers: [] };
  return { cards, blockers: rules.blockers(barred.filter((book) => !round.has(book)).map((book) => breaches[book]!)) };
}
