import type { HistoryItem } from '@/contracts/history';
import type { Preferences } from '@/contracts/preferences';
import type { BookIndex } from '../catalogue/book-index';
import { asLiked, type Signal } from '../signals';
import { termsOf, type Term } from './terms';

/** Each word is a search through every description. */
const MOST_WORDS_SEARCHED = 8;
const MOST_WISHES_KEPT = 200;
/** What a book's appeal is multiplied by for missing a term. */
const MISSING = { genre: 0.2, trait: 0.02, author: 0.3, word: 0.2 };
/** Several genres, authors or words are often alternatives, so the larger cost is for having none of them. */
const MISSING_ALL: Partial<Record<Term['kind'], number>> = { genre: 0.003, author: 0.003, word: 0.003 };
const UNWANTED = 1e-8;
/** A wish with many terms must not round a book's appeal down to zero. */
const LEAST_FACTOR = 1e-20;

/** A wish in plain words, worked out against one catalogue. */
export class Wish {
  readonly understood: Preferences['wishUnderstood'] = { wanted: [], unwanted: [], ignored: [] };
  /** The books named in "like Dune". */
  readonly examples: HistoryItem[] = [];
  private readonly terms: (Term & { matched: Uint8Array })[] = [];
  private readonly factors: Float32Array | null = null;

  constructor(
    private readonly index: BookIndex,
    text: string,
  ) {
    let searches = 0;
    for (const term of termsOf(text, index)) {
      const isSearched = term.kind !== 'word' || ++searches <= MOST_WORDS_SEARCHED;
      const matched = Uint8Array.from(isSearched ? index.books : [], (book) => Number(term.matches(book)));
      const isUsed = isSearched && (matched.includes(1) || (!term.wanted && term.kind !== 'word'));
      this.understood[!isUsed ? 'ignored' : term.wanted ? 'wanted' : 'unwanted'].push(term.label);
      if (isUsed) this.terms.push({ ...term, matched });
      if (term.kind === 'example' && term.wanted) this.examples.push(asLiked(index, matched.indexOf(1)));
    }
    if (this.terms.length > 0) this.factors = Float32Array.from(index.books, (_book, book) => this.factorOf(book));
  }

  /** The examples as liked books. They weigh more beside a longer history, which would otherwise drown them. */
  signalsBeside(history: readonly Signal[]): Signal[] {
    const weight = 5 + 3 * Math.sqrt(history.length);
    return this.examples.map((item) => ({ item, place: this.index.locate(item), weight, isFresh: true }));
  }

  steer(appeal: Float32Array): void {
    const { factors } = this;
    if (factors) for (let book = 0; book < appeal.length; book++) appeal[book]! *= factors[book]!;
  }

  /** What the book has of what was asked for. */
  grantedBy(book: number): string[] {
    return this.terms
      .filter((term) => term.wanted && term.matched[book])
      .map(({ kind, label }) => (kind === 'word' ? `mentions “${label}”` : label));
  }

  private factorOf(book: number): number {
    let factor = 1;
    const hasAny: Partial<Record<Term['kind'], boolean>> = {};
    for (const { kind, wanted, matched } of this.terms) {
      // Whoever names a book as an example knows it already.
      if (!wanted || kind === 'example') factor *= matched[book] ? UNWANTED : 1;
      else if (!matched[book]) factor *= MISSING[kind];
      if (wanted) hasAny[kind] ||= matched[book] === 1;
    }
    for (const [kind, cost] of Object.entries(MISSING_ALL)) if (hasAny[kind as Term['kind']] === false) factor *= cost;
    return Math.max(factor, LEAST_FACTOR);
  }
}

const wishes = new WeakMap<BookIndex, Map<string, Wish>>();

export function wishFor(index: BookIndex, text: string): Wish {
  const known = wishes.get(index) ?? new Map<string, Wish>();
  wishes.set(index, known);
  const wish = known.get(text) ?? new Wish(index, text);
  known.delete(text);
  known.set(text, wish);
  if (known.size > MOST_WISHES_KEPT) known.delete(known.keys().next().value!);
  return wish;
}
