/** A wish in plain words, worked out against one catalogue: read, retrieved, and then graded book by book. */
import { LRUCache } from 'lru-cache';
import type { HistoryItem } from '@/contracts/history';
import { VOCABULARY } from '@/contracts/vocabulary';
import type { WishUnderstood } from '@/contracts/wish';
import { refused } from '@/contracts/wish-wording';
import type { Recommender } from '../recommender';
import { asLiked, type Signal } from '../signals';
import type { Meaning } from './language/meaning';
import type { Part } from './reading/parts';
import { readWish } from './reading/read-wish';
import { graderOf, ownTerm, STRENGTH } from './retrieval/labels';
import { retrieve, ruledOutBy, type Retrieved } from './retrieval/retrieve';
import { understandingOf, type ReadPart } from './understanding';

/** Each part is a pass over the catalogue. Limits are never left out. */
const MOST_WANTED_PARTS = 12;
const MOST_HINTS = 4;
const HINT_WORTH = 4;
/** Whoever asks about sleep or physics, and not for a novel, is after facts. */
const FACTUAL =
  /^(science|money|self-improvement|nutrition|sleep|exercise|longevity|programming|leadership|management|entrepreneurship|marketing|negotiation|careers|writing craft|parenting|world history|geopolitics|Stoicism)$/;
const MOST_WISHES_KEPT = 100;
/** What a book's appeal is multiplied by, for each strength with which it has a wanted part. */
const WORTH = [0.002, 0.05, 0.3, 0.3, 1];
/** Of a genre, the near miss is worth less: a wish for a mystery in Japan is still a wish for a mystery. */
const WRONG_GENRE = 0.2;
/** A children's book has dragons too, and a novel has physics, but they are seldom what was meant. */
const SELDOM_MEANT = 0.02;
/** A wish with many parts must not round a book's appeal down to zero. */
const LEAST_FACTOR = 1e-20;

/** Books are dealt tier by tier, and by taste within each. Below these two, a book's tier counts the parts that it has. */
export const TIER = { fitsByBlurb: 254, fits: 255 } as const;

type Wanted = Retrieved & { meaning: Meaning };

/** Several places are alternatives, however they are listed. */
const isSetting = ({ kind, label }: Meaning): boolean => kind === 'place' && label.startsWith('set ');

function isFactual({ matches }: Meaning): boolean {
  const subject = /^subject:([^|+]*?)( \||$)/.exec(String(matches))?.[1] ?? '';
  return VOCABULARY.subjects.lineage(subject).some((name) => FACTUAL.test(name));
}

export class Wish {
  readonly understood: WishUnderstood;
  /** The books named in "like Dune". */
  readonly examples: HistoryItem[] = [];
  /** Each limit by its part's place in `understood.parts`, with a 1 for each book that it rules out. */
  readonly limits: { part: number; ruledOut: Uint8Array }[] = [];
  /** Null when the wish asks for nothing, so that no book comes before another. */
  readonly tiers: Uint8Array | null = null;
  /** Each is a list of alternatives. */
  private readonly wanted: Wanted[][] = [];
  /** Words that may be only talk. A blurb that has them counts for a book, and no fit depends on them. */
  private readonly hints: Retrieved[] = [];
  private readonly factors: Float32Array | null = null;
  private readonly parts: ReadPart[] = [];
  /** It asks for something that no book is known to have. */
  private isUnanswerable = false;

  constructor(
    private readonly recommender: Recommender,
    text: string,
    private readonly year: number,
  ) {
    const read = readWish(recommender, text, year);
    const isAllTalk = read.every(({ meaning }) => meaning.kind === 'words' || meaning.isImplicit);
    for (const part of read) this.parts.push({ ...part, outcome: this.take(part, isAllTalk) });
    this.understood = understandingOf(text, this.parts);
    if (this.wanted.length > 0) [this.tiers, this.factors] = this.grade();
  }

  private take({ meaning, stance, isAlternative, isTopic }: Part, isAllTalk: boolean): ReadPart['outcome'] {
    const { recommender, year } = this;
    if (meaning.kind === 'unchecked') return 'unchecked';
    if (stance !== 'yes') {
      const ruledOut = ruledOutBy(recommender, meaning, year);
      if (meaning.kind === 'words' && !ruledOut.includes(1)) return 'unknown';
      // Until the reader says which they meant, it is safer left out.
      if (stance === 'no' || meaning.kind !== 'words') this.limits.push({ part: this.parts.length, ruledOut });
      return stance === 'no' ? 'unwanted' : meaning.kind === 'words' ? 'unknown' : 'unsure';
    }
    if (meaning.kind === 'limit') {
      const ruledOut = retrieve(recommender, meaning, year).strengths.map((strength) => Number(strength === 0));
      this.limits.push({ part: this.parts.length, ruledOut });
      if (meaning.fits)
        this.wanted.push([{ meaning, ...retrieve(recommender, { ...meaning, matches: meaning.fits }, year) }]);
      return 'wanted';
    }
    if (meaning.kind === 'words' && !isTopic && !isAllTalk) {
      if (this.hints.length < MOST_HINTS) this.hints.push(retrieve(recommender, meaning, year));
      return 'unknown';
    }
    const found = this.wanted.flat().length < MOST_WANTED_PARTS ? retrieve(recommender, meaning, year) : undefined;
    if (!found || (meaning.kind === 'words' && found.blurbScores.size === 0)) {
      this.isUnanswerable ||= !isAlternative;
      return 'unknown';
    }
    const joins = isAlternative && this.parts.at(-1)?.outcome === 'wanted';
    const group = joins
      ? this.wanted.at(-1)
      : this.wanted.find(([first]) => isSetting(meaning) && isSetting(first!.meaning));
    if (!group?.push({ meaning, ...found })) this.wanted.push([{ meaning, ...found }]);
    this.examples.push(...(meaning.likes ?? []).map((book) => asLiked(recommender.index, book)));
    return 'wanted';
  }

  private grade(): [Uint8Array, Float32Array] {
    const { books, size } = this.recommender.index;
    const [tiers, weakest] = [new Uint8Array(size), new Uint8Array(size).fill(STRENGTH.central)];
    const factors = new Float32Array(size).fill(1);
    for (const options of this.wanted) {
      const missing = options[0]!.meaning.kind === 'genre' || options[0]!.meaning.fits ? WRONG_GENRE : 1;
      for (let book = 0; book < size; book++) {
        let strength = 0;
        for (const { strengths } of options) strength = Math.max(strength, strengths[book]!);
        weakest[book] = Math.min(weakest[book]!, strength);
        tiers[book]! += Math.min(strength, STRENGTH.inBlurb);
        factors[book] = Math.max(LEAST_FACTOR, factors[book]! * WORTH[strength]! * (strength ? 1 : missing));
      }
      for (const { blurbScores, strengths } of options)
        for (const [book, score] of blurbScores) if (strengths[book]! < STRENGTH.labelled) factors[book]! *= score;
    }
    for (const { blurbScores } of this.hints)
      for (const [book, score] of blurbScores) factors[book]! *= 1 + HINT_WORTH * score;
    const meanings = this.wanted.flat().map(({ meaning }) => meaning);
    const asksForFacts = meanings.every(({ kind }) => kind !== 'genre') && meanings.some(isFactual);
    const isForChildren = graderOf('children | middle-grade', this.year);
    const asksForChildren = this.wanted
      .flat()
      .some(({ meaning }) => meaning.fits ?? meaning.likes?.some((book) => isForChildren(books[book]!)));
    for (let book = 0; book < size; book++) {
      if (weakest[book]! >= STRENGTH.inBlurb)
        tiers[book] = weakest[book] === STRENGTH.inBlurb ? TIER.fitsByBlurb : TIER.fits;
      if (asksForFacts && !books[book]!.tags.includes('non-fiction')) factors[book]! *= SELDOM_MEANT;
      if (!asksForChildren && isForChildren(books[book]!)) factors[book]! *= SELDOM_MEANT;
    }
    // Whoever names a book as an example knows it already.
    for (const { meaning } of this.wanted.flat().filter((one) => one.meaning.kind === 'example')) {
      const isKnown = graderOf(meaning.ruledOut!, this.year);
      for (let book = 0; book < size; book++)
        if (isKnown(books[book]!)) [tiers[book], factors[book]] = [0, LEAST_FACTOR];
    }
    return [tiers, factors];
  }

  /** The examples as liked books. They weigh more beside a longer history, which would otherwise drown them. */
  signalsBeside(history: readonly Signal[]): Signal[] {
    const weight = (5 + 3 * Math.sqrt(history.length)) / Math.sqrt(this.examples.length);
    return this.examples.map((item) => ({ item, place: this.recommender.index.locate(item), weight, isFresh: true }));
  }

  steer(appeal: Float32Array): void {
    const { factors } = this;
    if (factors) for (let book = 0; book < appeal.length; book++) appeal[book]! *= factors[book]!;
  }

  admits(book: number): boolean {
    return this.limits.every(({ ruledOut }) => ruledOut[book] === 0);
  }

  /** Whether the book has all that was asked for. Nothing fits a wish of which nothing was understood. */
  fits(book: number): boolean {
    if (this.isUnanswerable || !this.admits(book)) return false;
    return this.tiers ? this.tiers[book]! >= TIER.fitsByBlurb : this.limits.length > 0;
  }

  /** What the book has of what was asked for, in its own terms. */
  grantedBy(book: number): string[] {
    const details = this.recommender.index.books[book]!;
    const granted = this.wanted.flatMap((options) => {
      const best = options.reduce((one, other) => (other.strengths[book]! > one.strengths[book]! ? other : one));
      const [{ label, matches, phrases }, strength] = [best.meaning, best.strengths[book]!];
      if (strength >= STRENGTH.labelled) return ownTerm(matches, details) ?? label;
      if (strength === STRENGTH.inBlurb) return `its blurb is about ${phrases![0]}`;
      return best.blurbScores.has(book) && !matches ? `mentions “${label}”` : [];
    });
    const limits = this.limits
      .map(({ part }) => this.parts[part]!)
      .filter(
        ({ meaning, outcome }) =>
          !meaning.fits && (outcome === 'wanted' || (outcome === 'unwanted' && this.wanted.length === 0)),
      );
    const kept = limits.map(({ meaning, outcome }) => (outcome === 'wanted' ? meaning.label : refused(meaning.label)));
    // "Set in Kyoto, in the 1930s".
    const named = granted.map((one, at) => (granted[at - 1]?.startsWith('set in') ? one.replace(/^set /, '') : one));
    return this.tiers && named.length === 0 ? [] : [...named, ...(this.fits(book) ? kept : [])];
  }

  /** What was asked for, to follow "all six". */
  get summary(): string {
    const [only] = this.wanted;
    const label = this.wanted.length === 1 && only!.length === 1 ? only![0]!.meaning.label : '';
    return /^(set|by|like|in) /.test(label) ? label : 'that fit your wish';
  }
}

const wishes = new WeakMap<Recommender, LRUCache<string, Wish>>();

export const yearOf = (now: number): number => new Date(now).getUTCFullYear();

export function wishFor(recommender: Recommender, text: string, now: number): Wish {
  if (!wishes.has(recommender)) wishes.set(recommender, new LRUCache({ max: MOST_WISHES_KEPT }));
  const [known, year] = [wishes.get(recommender)!, yearOf(now)];
  const wish = known.get(`${year} ${text}`) ?? new Wish(recommender, text, year);
  known.set(`${year} ${text}`, wish);
  return wish;
}
