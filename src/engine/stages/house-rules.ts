import { isInLanguage } from '@/contracts/book-names';
import { commonest } from '@/contracts/commonest';
import { avoidedNote, contentNoteLabel, isOutgrown, isSuitable, suitsAge } from '@/contracts/suitability';
import { countOf } from '@/contracts/wording';
import type { CatalogueBook } from '@/contracts/book';
import type { RuleHit, RuleKey, Rules } from '@/contracts/rules';
import { tagLabel } from '@/contracts/tags';
import type { BookIndex } from '../catalogue/book-index';
import { languageName, surnameOf, withinWords } from '../wording';
import type { Familiarity } from './standard';

/** What a rule may ask about. `book` is always the book's number in `index`. */
export interface RuleContext {
  index: BookIndex;
  familiarity: Familiarity;
}

/** A card as it was dealt. */
interface Dealt {
  book: number;
  isWildcard: boolean;
  /** The better matches that this rule alone kept out. */
  heldBack: CatalogueBook[];
}

/** A house rule, with its setting applied. Each part is optional. */
export interface HouseRule {
  /** Whether the book may be dealt. One that lacks the fact in question, such as a page count, may not. */
  admits?(book: number): boolean;
  /** Multiplies the book's appeal. */
  favour?(book: number): number;
  /** What to say as the card reaches the top. */
  onTop?(dealt: Dealt): string | false;
  /** What to say when the reader decides on the card. */
  onDecision?(book: number): Omit<RuleHit, 'rule'> | false;
}

const STRIKES = 3;
const FAR_DOWN = 10;
const COMES_FIRST = 1e6;
/** A hidden gem is outside this best-known share of the catalogue. */
const GEMS_BELOW = 0.6;
/** What is left of the appeal of a book that a young reader has outgrown. */
const OUTGROWN = 0.05;

/** "Hid 3 horror picks": names the commonest kind among the books held back, and counts only that kind. */
function heldBackMessage(verb: string, books: CatalogueBook[], kindOf: (book: CatalogueBook) => string, noun = 'book') {
  const [kind, count] = commonest(books.map(kindOf));
  if (kind === undefined) return false;
  return withinWords(`${verb} ${countOf(count, `${kind} ${noun}`)}`, `${verb} ${countOf(count, noun)}`);
}

type RuleTable = { [Key in RuleKey]-?: (setting: NonNullable<Rules[Key]>, context: RuleContext) => HouseRule };

/** All that each rule does. The type demands an entry for every key of the rules' schema. */
export const HOUSE_RULES: RuleTable = {
  finish_series: (_on, { index, familiarity }) => ({
    favour: (book) => (familiarity.continuesSeries(book) ? COMES_FIRST : 1),
    onTop: ({ book }) => familiarity.continuesSeries(book) && `Book ${index.volumes[book]} is next`,
  }),

  standalones: (_on, { index: { books } }) => ({
    admits: (book) => books[book]!.series === null,
    onTop: ({ heldBack }) => heldBackMessage('Skipped', heldBack, () => 'series'),
  }),

  max_pages: (limit, { index: { books } }) => ({
    admits: (book) => (books[book]!.pages || Infinity) <= limit,
    onTop: ({ book }) => books[book]!.pages! >= 0.9 * limit && `Just fits: ${countOf(books[book]!.pages!, 'page')}`,
  }),

  only_tags: (tags, { index: { books } }) => {
    const wanted = new Set<string>(tags);
    return {
      admits: (book) => books[book]!.tags.some((tag) => wanted.has(tag)),
      onTop({ book, heldBack }) {
        // Moods follow genres in a book's tags, and come before them in a phrase: "cosy mystery".
        const [first, second] = books[book]!.tags.filter((tag) => wanted.has(tag)).map(tagLabel);
        const both = `Picked for ${second ? `${second} ` : ''}${first}`;
        return heldBack.length >= FAR_DOWN && withinWords(both, `Picked for ${first}`);
      },
    };
  },

  exclude_tags: (tags, { index: { books } }) => {
    const unwanted = new Set<string>(tags);
    const offence = (book: CatalogueBook): string | undefined => book.tags.find((tag) => unwanted.has(tag));
    return {
      admits: (book) => offence(books[book]!) === undefined,
      onTop: ({ heldBack }) => heldBackMessage('Hid', heldBack, (book) => tagLabel(offence(book)!), 'pick'),
    };
  },

  years: ({ from = -Infinity, to = Infinity }, { index: { books } }) => ({
    admits(book) {
      const { year } = books[book]!;
      return year !== null && year >= from && year <= to;
    },
    onTop: ({ heldBack }) =>
      heldBackMessage('Skipped', heldBack, ({ year }) => (year === null ? 'undated' : year < from ? 'older' : 'newer')),
  }),

  languages: (codes, { index: { books } }) => ({
    admits: (book) => isInLanguage(books[book]!, codes),
    onTop: ({ heldBack }) => heldBackMessage('Hid', heldBack, (book) => languageName(book.language)),
  }),

  max_age: (age, { index: { books } }) => ({
    admits: (book) => suitsAge(books[book]!, age),
    favour: (book) => (isOutgrown(books[book]!, age) ? OUTGROWN : 1),
    onTop: ({ heldBack }) =>
      heldBackMessage('Hid', heldBack, ({ minAge }) => (minAge === null ? 'unlabelled' : 'older')),
  }),

  avoid_content: (avoided, { index: { books } }) => ({
    admits: (book) => isSuitable(books[book]!, { avoid_content: avoided }),
    onTop({ heldBack }) {
      const [note, count] = commonest(
        heldBack.flatMap(({ contentNotes }) => avoidedNote(contentNotes ?? [], avoided) ?? []),
      );
      return note ? `Hid ${count} for ${contentNoteLabel(note)}` : heldBackMessage('Hid', heldBack, () => 'unlabelled');
    },
  }),

  new_authors: (_on, { index: { books, authors }, familiarity: { tried, wanted } }) => ({
    admits: (book) => authors.most(tried, book) === 0,
    onDecision: (book) =>
      authors.most(tried, book) + authors.most(wanted, book) === 0 && {
        message: `Your first ${surnameOf(books[book]!.author, 3)}`,
        warning: false,
        moment: 'right',
      },
  }),

  hidden_gems: (_on, { index: { books } }) => {
    const line = books[Math.floor(books.length * GEMS_BELOW)]?.popularity ?? 0;
    const isGem = ({ popularity }: CatalogueBook): boolean => popularity <= line && popularity < books[0]!.popularity;
    return {
      favour: (book) => (isGem(books[book]!) ? 1 : 0.3 * 10 ** (7 * (line - books[book]!.popularity))),
      onTop: ({ book }) => isGem(books[book]!) && 'Few have found this',
    };
  },

  // Its cards are chosen with the other slots, in `slots.ts`.
  wildcard: () => ({ onTop: ({ isWildcard }) => isWildcard && 'Outside your usual taste' }),

  in_library: (_on, { index: { books } }) => ({
    admits: (book) => books[book]!.libraryCopy !== null,
    onDecision: (book) =>
      books[book]!.libraryCopy !== null && { message: 'On the shelf now', warning: false, moment: 'right' },
  }),

  three_strikes: (_on, { index: { books, authors }, familiarity: { rejected } }) => ({
    admits: (book) => authors.most(rejected, book) < STRIKES,
    // Shown as this card is rejected, which makes it the second strike.
    onDecision: (book) =>
      rejected[authors.of[book]!] === STRIKES - 2 && {
        message: `One more benches ${surnameOf(books[book]!.author, 2)}`,
        warning: true,
        moment: 'left',
      },
  }),

  // It limits requests, not cards, so the server enforces it.
  request_quota: () => ({}),
};
