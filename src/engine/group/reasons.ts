/** Why a book suits a group, in words that name no member and none of their books. */
import type { CatalogueBook } from '@/contracts/book';
import { shownTags, tagKind, tagLabel } from '@/contracts/tags';
import type { BookIndex } from '../catalogue/book-index';
import { lengthOf } from '../catalogue/facets';
import { NONE } from '../catalogue/grouping';
import { labelIndexOf } from '../catalogue/label-index';
import { impersonalReason } from '../stages/reasons';
import type { Scores } from '../stages/scores';
import type { Wish } from '../wish/wish';
import { genreAsNoun, numberInWords } from '../wording';
import { TOPICS } from './steering';

/** The one trait that is not a tag. */
const SHORT = 'short';
const UNINVITING = ['challenging', 'informative', 'medium-paced', 'slow-paced', 'non-fiction', 'plays'];
/** A trait suits a member who has it in this share of their likes, and in no less than the catalogue does. */
const LEAST_SHARE = 0.1;
const COUNTABLE = /(thriller|western|graphic novel|memoir|mystery|biography|classic|romance|adventure|satire|opera)$/;
/** Two traits say more than one, so they are chosen even if fewer members share them. */
const PAIR_WORTH = 1.6;
const MOST_GRANTED = 3;

const isAdjective = (trait: string): boolean => trait === SHORT || /^(mood|pace)$/.test(tagKind(trait) ?? '');
const sentence = (words: string): string => words.charAt(0).toUpperCase() + words.slice(1);

/** The most central first. */
function traitsOf(book: CatalogueBook): string[] {
  const tags = shownTags(book.tags).filter((tag) => !UNINVITING.includes(tag));
  return [...tags, ...(lengthOf(book) === 'short' ? [SHORT] : [])].filter(
    (trait) => isAdjective(trait) || tagKind(trait) === 'genre',
  );
}

function likedTraits(index: BookIndex, { signals }: Scores): Set<string> {
  const weights = new Map<string, number>();
  let liked = 0;
  for (const { place, weight } of signals) {
    if (place.book === NONE) continue;
    liked += Math.max(weight, 0);
    const book = index.books[place.book]!;
    for (const trait of new Set([...book.tags, ...traitsOf(book)]))
      weights.set(trait, (weights.get(trait) ?? 0) + weight);
  }
  const usual = (trait: string): number => labelIndexOf(index).booksWith(trait).length / index.size;
  const least = (trait: string): number => (trait === SHORT ? 1 / 3 : Math.max(LEAST_SHARE, usual(trait))) * liked;
  return new Set([...weights].flatMap(([trait, weight]) => (weight > 0 && weight >= least(trait) ? trait : [])));
}

/** The ways to describe a book by two of its traits, and then by one. Its pace alone says too little. */
function descriptionsOf(book: CatalogueBook): string[][] {
  const traits = traitsOf(book);
  const adjectives = traits.filter(isAdjective);
  const genres = traits.filter((trait) => !isAdjective(trait));
  const pairs = adjectives.flatMap((one, at) => [...genres, ...adjectives.slice(at + 1)].map((other) => [one, other]));
  return [...pairs, ...traits.filter((trait) => tagKind(trait) !== 'pace').map((trait) => [trait])];
}

/** "Funny and short", "A twisty thriller", "Dark science fiction". */
function inWords(traits: string[]): string {
  if (traits.every(isAdjective)) return sentence(traits.map(tagLabel).join(' and '));
  const genre = tagLabel(traits.at(-1)!).replace('classics', 'classic');
  const isCountable = COUNTABLE.test(genre);
  const words = [...traits.slice(0, -1).map(tagLabel), isCountable ? genre : genreAsNoun(genre)].join(' ');
  return isCountable ? `${/^[aeiou]/.test(words) ? 'An' : 'A'} ${words}` : sentence(words);
}

/** ", with grief and family to talk about", or nothing. */
function topicsOf({ tags }: CatalogueBook, most: number): string {
  const topics = tags.filter((tag) => TOPICS.includes(tag)).slice(0, most);
  return topics.length > 0 ? `, with ${topics.map(tagLabel).join(' and ')} to talk about` : '';
}

function whom(count: number, members: number): string {
  if (count < members) return `${numberInWords(count)} of you`;
  return members === 2 ? 'you both' : `all ${numberInWords(count)} of you`;
}

/** For a book that is not known to suit two members. */
function talkingPoint(book: CatalogueBook): string {
  const [traits = []] = descriptionsOf(book);
  const topics = topicsOf(book, 2);
  return traits.length > (topics ? 0 : 1) ? inWords(traits) + topics : impersonalReason(book, null);
}

export class GroupReasons {
  private readonly liked: Set<string>[];

  /** `tastes` leaves out the members of whom nothing is known, and `members` counts them too. */
  constructor(
    private readonly index: BookIndex,
    private readonly tastes: readonly Scores[],
    private readonly members: number,
    private readonly theme: Wish,
  ) {
    this.liked = tastes.map((scores) => likedTraits(index, scores));
  }

  reasonFor(book: number): string {
    const details = this.index.books[book]!;
    const granted = this.theme.grantedBy(book).slice(0, MOST_GRANTED).join(', ');
    const shared = this.mostShared(book);
    const suited = shared && whom(shared.count, this.members);
    if (granted)
      return `${this.theme.fits(book) ? 'Fits' : 'Near'} the theme: ${granted}${suited ? `. Suits ${suited}` : ''}`;
    if (!shared) return talkingPoint(details);
    if (shared.traits.length === 1) {
      // One word is too little to choose a book by.
      const fuller = descriptionsOf(details).find((traits) => traits.includes(shared.traits[0]!))!;
      return `${inWords(fuller)}${topicsOf(details, 1)}. Suits ${suited}`;
    }
    const words = inWords(shared.traits);
    return `${words}, which ${/(stories|essays)$/i.test(words) ? 'suit' : 'suits'} ${suited}`;
  }

  /** The book's traits that most members like. Never just one member, which would be about somebody in particular. */
  private mostShared(book: number): { traits: string[]; count: number } | undefined {
    const keen = this.liked.filter((_traits, member) => this.tastes[member]!.values[book]! > 0);
    const worth = ({ traits, count }: { traits: string[]; count: number }): number =>
      count * (traits.length > 1 ? PAIR_WORTH : 1);
    return descriptionsOf(this.index.books[book]!)
      .map((traits) => ({ traits, count: keen.filter((liked) => traits.every((trait) => liked.has(trait))).length }))
      .filter(({ count }) => count > 1)
      .sort((a, b) => worth(b) - worth(a))[0];
  }
}
