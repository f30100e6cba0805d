/** A wish in plain words, worked out against one catalogue: read, retrieved, and then graded book by book. */
import { LRUCache } from 'lru-cache';
import type { HistoryItem } from '@/contracts/history';
import type { WishUnderstood } from '@/contracts/wish';
import { refused } from '@/contracts/wish-wording';
import type { Recommender } from '../recommender';
import { asLiked, type Signal } from '../signals';
import { FITTING, grade, type Grades, type Wanted } from './grading';
import type { Meaning } from './language/meaning';
import type { Part } from './reading/parts';
import { readWish } from './reading/read-wish';
import { favourByBlurb } from './retrieval/blurb-only';
import { ownTerm, STRENGTH } from './retrieval/labels';
import { mentioning, retrieve, ruledOutBy } from './retrieval/retrieve';
import { understandingOf, type ReadPart } from './understanding';

/** Each part is a pass over the catalogue. Limits past the last are named as unchecked. */
const MOST_LIMITS = 24;
const MOST_WANTED_PARTS = 12;
const MOST_HINTS = 8;
const MOST_WISHES_KEPT = 100;

type Outcome = ReadPart['outcome'];

/** Several places are alternatives, however they are listed. */
const isSetting = ({ kind, label }: Meaning): boolean => kind === 'place' && label.startsWith('set ');

/** The reader's own words: "black holes" says more than "the cosmos", and a word that was not understood may be in a blurb. */
function hintsIn(text: string, parts: ReadPart[]): string[] {
  const hints = parts.flatMap(({ meaning, stance, outcome, start, end }) => {
    if (stance !== 'yes') return [];
    if (outcome === 'unknown') return meaning.label.split(' ');
    return /^(topic|place)$/.test(meaning.kind) ? text.slice(start, end) : [];
  });
  return hints.slice(0, MOST_HINTS);
}

export class Wish {
  readonly understood: WishUnderstood;
  /** The books named in "like Dune". */
  readonly examples: HistoryItem[] = [];
  /** Each limit by its part's place in `understood.parts`, with a 1 for each book that it rules out. */
  readonly limits: { part: number; ruledOut: Uint8Array }[] = [];
  private readonly parts: ReadPart[] = [];
  /** Each is a list of alternatives. */
  private readonly wanted: Wanted[][] = [];
  private limitsTried = 0;
  private readonly grades?: Grades;
  /** It names something that no book is known to have, or to be without. */
  private isUnanswerable = false;

  constructor(
    private readonly recommender: Recommender,
    text: string,
    private readonly year: number,
  ) {
    const read = readWish(recommender, text, year);
    const isAllWords = read.every(({ meaning }) => meaning.kind === 'words' || meaning.isImplicit);
    for (const part of read) this.parts.push({ ...part, outcome: this.take(part, isAllWords) });
    this.understood = understandingOf(text, this.parts);
    const hints = hintsIn(text, this.parts).map((words) => mentioning(recommender, words));
    if (this.wanted.length + this.limits.length + hints.length === 0) return;
    this.grades = grade(recommender.index, this.wanted, hints);
    favourByBlurb(this.grades.factors, recommender, this.wanted);
  }

  private take(part: Part, isAllWords: boolean): Outcome {
    const { meaning, stance, isTopic } = part;
    const isLimit = stance !== 'yes' || meaning.kind === 'limit';
    const isUnchecked =
      meaning.kind === 'unchecked' || (meaning.needsAudiobooks && !this.recommender.index.hasAudiobooks);
    if (isUnchecked || (isLimit && this.limitsTried++ >= MOST_LIMITS)) {
      this.isUnanswerable = true;
      return 'unchecked';
    }
    if (stance !== 'yes') return this.takeRefusal(part);
    if (meaning.kind === 'limit') return this.takeLimit(meaning);
    return meaning.kind !== 'words' || isTopic || isAllWords ? this.takeWanted(part) : 'unknown';
  }

  /** What may be a yes or a no is left out too, until the reader says which. */
  private takeRefusal({ meaning, stance, frame }: Part): Outcome {
    const ruledOut = ruledOutBy(this.recommender, meaning, this.year);
    if (meaning.kind === 'words' && (stance !== 'no' || !ruledOut.includes(1))) return 'unknown';
    this.limits.push({ part: this.parts.length, ruledOut });
    // Until the reader says which, no book is known to fit. But few who name what upsets them are asking for it.
    this.isUnanswerable ||= stance !== 'no' && frame !== 'life' && !/^(content|author)$/.test(meaning.kind);
    return stance === 'no' ? 'unwanted' : 'unsure';
  }

  private takeLimit(meaning: Meaning): Outcome {
    const { recommender, year } = this;
    const ruledOut = retrieve(recommender, meaning, year).strengths.map((strength) =>
      Number(strength === STRENGTH.none),
    );
    this.limits.push({ part: this.parts.length, ruledOut });
    if (meaning.fits)
      this.wanted.push([{ meaning, ...retrieve(recommender, { ...meaning, matches: meaning.fits }, year) }]);
    return 'wanted';
  }

  private takeWanted({ meaning, isAlternative }: Part): Outcome {
    const { recommender, year } = this;
    const found = this.wanted.flat().length < MOST_WANTED_PARTS ? retrieve(recommender, meaning, year) : undefined;
    if (!found || (meaning.kind === 'words' && found.blurbScores.size === 0)) {
      this.isUnanswerable ||= !isAlternative;
      return 'unknown';
    }
    const followsWanted = isAlternative && this.parts.at(-1)?.outcome === 'wanted';
    const options = followsWanted
      ? this.wanted.at(-1)
      : this.wanted.find(([first]) => isSetting(meaning) && isSetting(first!.meaning));
    if (options) options.push({ meaning, ...found });
    else this.wanted.push([{ meaning, ...found }]);
    this.examples.push(...(meaning.likes ?? []).map((book) => asLiked(recommender.index, book)));
    return 'wanted';
  }

  /** Null when the wish asks for nothing, so that no book must come before another. */
  get tiers(): Uint8Array | null {
    return this.wanted.length > 0 ? this.grades!.tiers : null;
  }

  /** The examples as liked books. They weigh more beside a longer history, which would otherwise drown them. */
  signalsBeside(history: readonly Signal[]): Signal[] {
    const weight = (5 + 3 * Math.sqrt(history.length)) / Math.sqrt(this.examples.length);
    return this.examples.map((item) => ({ item, place: this.recommender.index.locate(item), weight, isFresh: true }));
  }

  steer(appeal: Float32Array): void {
    const factors = this.grades?.factors;
    if (factors) for (let book = 0; book < appeal.length; book++) appeal[book]! *= factors[book]!;
  }

  admits(book: number): boolean {
    return this.limits.every(({ ruledOut }) => ruledOut[book] === 0);
  }

  /** Whether the book has all that was asked for. Nothing fits a wish of which nothing was understood. */
  fits(book: number): boolean {
    const asksNothing = this.wanted.length + this.limits.length === 0;
    return !this.isUnanswerable && !asksNothing && this.grades!.tiers[book]! > FITTING && this.admits(book);
  }

  /** What the book has of what was asked for, in its own terms. */
  grantedBy(book: number): string[] {
    const had = this.wanted.flatMap((options) => this.nameFor(options, book) ?? []);
    // "Set in Kyoto, in the 1930s".
    const named = had.map((one, at) => (had[at - 1]?.startsWith('set in') ? one.replace(/^set /, '') : one));
    if (!this.fits(book)) return named;
    const limits = this.limits.map(({ part }) => this.parts[part]!).filter(({ meaning }) => !meaning.fits);
    const stated = limits.filter(({ outcome }) => outcome === 'wanted').map(({ meaning }) => meaning.label);
    const granted = [...named, ...stated];
    return granted.length > 0 ? granted : limits.map(({ meaning }) => refused(meaning.label));
  }

  private nameFor(options: Wanted[], book: number): string | undefined {
    const { meaning, strengths } = options.reduce((one, other) =>
      other.strengths[book]! > one.strengths[book]! ? other : one,
    );
    const strength = strengths[book]!;
    if (strength >= STRENGTH.labelled)
      return ownTerm(meaning.matches, this.recommender.index.books[book]!) ?? meaning.label;
    if (strength === STRENGTH.inBlurb) return `its blurb is about ${meaning.phrases![0]}`;
    return strength === STRENGTH.hinted && meaning.kind === 'words' ? `mentions “${meaning.label}”` : undefined;
  }

  /** What was asked for, to follow "all six". */
  get summary(): string {
    const [only, ...others] = this.wanted.flat();
    const label = others.length === 0 ? (only?.meaning.label ?? '') : '';
    return /^(set|by|narrated|like|in) /.test(label) ? label : 'that fit your wish';
  }
}

const wishes = new WeakMap<Recommender, LRUCache<string, Wish>>();

export const yearOf = (now: number): number => new Date(now).getUTCFullYear();

export function wishFor(recommender: Recommender, text: string, now: number): Wish {
  if (!wishes.has(recommender)) wishes.set(recommender, new LRUCache({ max: MOST_WISHES_KEPT }));
  const [known, key] = [wishes.get(recommender)!, `${yearOf(now)} ${text}`];
  const wish = known.get(key) ?? new Wish(recommender, text, yearOf(now));
  known.set(key, wish);
  return wish;
}
