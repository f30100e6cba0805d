import type { BookIndex } from '../catalogue/book-index';
import { NONE } from '../catalogue/grouping';
import { TagVectors } from '../catalogue/tag-vectors';
import type { Ranking } from '../ranking';
import { TUNING } from '../tuning';

const AUTHOR_WINDOW = 10;
const MOST_BY_AN_AUTHOR_IN_WINDOW = 2;
/** Bounds the search for a more varied card. */
const MOST_CONSIDERED = 400;

/**
 * The cards of a round so far. The next card depends on these and on nothing else that came before, so a round can be
 * continued from any point with the same result.
 */
export class Round {
  readonly cards: number[] = [];
  private readonly taken: Uint8Array;
  private readonly recentByAuthor: Uint8Array;
  /** The tags of the cards so far, older ones fading. */
  private readonly recentTags = TagVectors.blank();
  /** How many cards each liked book has led to. */
  private readonly ledBy = new Map<number, number>();
  private readonly tagFatigue: number;

  /** `leaders` gives the liked book that added most to each book's score. `evidence` is about how many were liked. */
  constructor(
    private readonly index: BookIndex,
    private readonly leaders: Int32Array | null,
    evidence: number,
  ) {
    const { sameTags, sameTagsUnknownReader } = TUNING.variety;
    this.taken = new Uint8Array(index.size);
    this.recentByAuthor = new Uint8Array(index.authors.members.length);
    // A new reader's cards should differ widely, so that each swipe tells about another kind of book.
    this.tagFatigue = sameTags + sameTagsUnknownReader / (1 + evidence) ** 3;
  }

  /** NONE holds the place of a card whose book has left the catalogue. */
  place(book: number): void {
    const { index, cards, recentTags } = this;
    const leaving = cards[cards.push(book) - AUTHOR_WINDOW] ?? NONE;
    if (leaving !== NONE) this.recentByAuthor[index.authors.of[leaving]!]!--;
    if (book === NONE) return;
    this.recentByAuthor[index.authors.of[book]!]!++;
    const { omnibuses } = index;
    for (const same of [...index.editionsOf(book), ...omnibuses.partsOf(book), ...omnibuses.holding(book)])
      this.taken[same] = 1;
    for (let tag = 0; tag < recentTags.length; tag++) recentTags[tag]! *= TUNING.variety.memory;
    index.tags.addTo(recentTags, book);
    const leader = this.leaders?.[book] ?? NONE;
    if (leader !== NONE) this.ledBy.set(leader, (this.ledBy.get(leader) ?? 0) + 1);
  }

  has(book: number): boolean {
    return this.taken[book] === 1;
  }

  /** The book with the most appeal once sameness is counted against it, or NONE. It never makes a run of one author. */
  best(ranking: Ranking): number {
    let best = NONE;
    let bestValue = -1;
    for (let rank = 0, considered = 0; considered < MOST_CONSIDERED; rank++) {
      const book = ranking.at(rank);
      // Sameness only lowers a value, so nothing further down can win.
      if (book === NONE || ranking.values[book]! <= bestValue) break;
      if (this.has(book) || this.repeatsAuthor(book)) continue;
      considered++;
      const value = ranking.values[book]! / this.sameness(book);
      if (value > bestValue) [best, bestValue] = [book, value];
    }
    return best;
  }

  /** For when only the recent authors are left: a repeat beats an empty deck. */
  leastRepetitive(ranking: Ranking): number {
    let fallback = NONE;
    for (let rank = 0, book = ranking.at(0); book !== NONE; book = ranking.at(++rank)) {
      if (this.has(book)) continue;
      if (!this.followsSameAuthor(book)) return book;
      if (fallback === NONE) fallback = book;
    }
    return fallback;
  }

  private followsSameAuthor(book: number): boolean {
    const last = this.cards.at(-1) ?? NONE;
    return last !== NONE && this.index.authors.of[last] === this.index.authors.of[book];
  }

  private repeatsAuthor(book: number): boolean {
    const recent = this.recentByAuthor[this.index.authors.of[book]!]!;
    return recent >= MOST_BY_AN_AUTHOR_IN_WINDOW || (recent > 0 && this.followsSameAuthor(book));
  }

  private sameness(book: number): number {
    const sameSource = this.ledBy.get(this.leaders?.[book] ?? NONE) ?? 0;
    const sameTags = this.index.tags.dot(this.recentTags, book);
    return (1 + this.tagFatigue * sameTags) * (1 + TUNING.variety.sameSource * sameSource);
  }
}
