/** What two books have in common, as a bookseller would put it: "dragons and enemies to lovers". */
import type { CatalogueBook } from '@/contracts/book';
import { tagKind, tagLabel, withParents, type TagKind } from '@/contracts/tags';
import { VOCABULARY } from '@/contracts/vocabulary';
import type { BookIndex } from '../catalogue/book-index';
import { settingOf } from '../wish/language/meaning';
import { labelIndexOf } from '../catalogue/label-index';
import { genreAsNoun, subjectAsNoun } from '../wording';

type Kind = TagKind | 'subjects' | 'places' | 'periods';

/** What each kind of label says of why someone would like both books. */
const WORTH: Record<Kind, number> = {
  subjects: 1,
  genre: 0.85,
  theme: 0.7,
  periods: 0.6,
  places: 0.5,
  mood: 0.45,
  pace: 0,
  audience: 0,
};
/** Labels that too many books have, or that are not what a book is about. */
const SAYS_NOTHING = /^(translated|novella|illustrated|the present day|the 20th century|United States|England)$/;
/** These are said only when nothing else is shared. */
const SAYS_LITTLE = /^(classics|non-fiction|contemporary fiction)$/;
const SAME_THING = [
  /mystery|whodunit/,
  /espionage|spies/,
  /^fae$|Faerie/,
  /fantasy|invented world|^magic$/,
  /poetry|poem/,
  /apocalyptic|collapse|end of the world/,
  /dystopia|the future/,
];
/** A book's labels come most central first, and each counts this much of the one before. */
const NEXT_LABEL = 0.94;

interface Trait {
  kind: Kind;
  words: string;
  /** The words for it and for all that it is inside. */
  implies: string[];
  worth: number;
}

function traitsIn(index: BookIndex, book: CatalogueBook, other: CatalogueBook): Trait[] {
  const labels = labelIndexOf(index);
  const traits: Trait[] = [];
  const note = (kind: Kind, name: string, places: number, words: string, implies: string[]): void => {
    const rarity = Math.log(1 + index.size / labels.booksWith(name).length) / Math.log(1 + index.size);
    const worth = 2 * WORTH[kind] * rarity * NEXT_LABEL ** places;
    if (worth > 0 && !SAYS_NOTHING.test(name)) traits.push({ kind, words, implies, worth });
  };
  for (const kind of ['subjects', 'places', 'periods'] as const) {
    book[kind].forEach((name, at) => {
      const there = other[kind].indexOf(name);
      if (there >= 0) note(kind, name, at + there, name, VOCABULARY[kind].lineage(name));
    });
  }
  book.tags.forEach((tag, at) => {
    const [kind, there] = [tagKind(tag), other.tags.indexOf(tag)];
    if (!kind || there < 0) return;
    const words = tagLabel(tag);
    const term = kind === 'theme' ? VOCABULARY.subjects.lineage(words) : withParents([tag]).map(tagLabel);
    note(kind, tag, (at + there) / 2, words, [words, ...term]);
  });
  return traits.sort((a, b) => b.worth - a.worth);
}

const stemsOf = (words: string): string[] => words.toLowerCase().match(/\b(?!the\b|and\b)[a-z]{3,5}/g) ?? [];

/** "Dragons and dragon riders" says one thing twice, as does "mystery and a whodunit". */
function overlaps(one: Trait, other: Trait): boolean {
  const stems = stemsOf(one.words);
  return (
    SAME_THING.some((pattern) => pattern.test(one.words) && pattern.test(other.words)) ||
    one.implies.includes(other.words) ||
    other.implies.includes(one.words) ||
    stemsOf(other.words).some((stem) => stems.includes(stem))
  );
}

const isSetting = ({ kind }: Trait): boolean => kind === 'places' || kind === 'periods';
const nounFor = ({ kind, words }: Trait): string => (kind === 'genre' ? genreAsNoun(words) : subjectAsNoun(words));

/** Two genres or two places would read as a list of them, and a name with "and" in it as two names. */
function goesWith(one: Trait, other: Trait): boolean {
  if (overlaps(one, other) || (one.words + other.words).includes(' and ')) return false;
  return one.kind !== other.kind || one.kind === 'subjects' || one.kind === 'theme';
}

/** "Manga set in Japan", "slavery in the 19th century", "romantasy and a slow burn". */
function together(one: Trait, other: Trait): string {
  const lateness = ({ kind }: Trait): number => ['genre', 'subjects', 'theme', 'places', 'periods'].indexOf(kind);
  const [first, second] = lateness(other) < lateness(one) ? [other, one] : [one, other];
  if (!isSetting(second)) return `${nounFor(first)} and ${nounFor(second)}`;
  const setting = settingOf(second.words);
  return `${nounFor(first)} ${first.kind === 'genre' ? setting : setting.replace('set ', '')}`;
}

function inWords(traits: Trait[]): string {
  const mood = traits.find(({ kind }) => kind === 'mood');
  const nouns = traits.filter(({ kind }) => kind !== 'mood');
  const [first = nouns[0], ...rest] = nouns.filter(({ words }) => !SAYS_LITTLE.test(words));
  if (!first) return '';
  const second = rest.find((trait) => goesWith(first, trait));
  if (first.kind === 'genre' && mood && mood.worth > (second?.worth ?? 0)) return `${mood.words} ${nounFor(first)}`;
  if (second) return together(first, second);
  return isSetting(first) ? settingOf(first.words) : nounFor(first);
}

/** Empty if they have nothing in common that is worth saying, beyond what is `said` already. */
export function sharedInWords(index: BookIndex, book: CatalogueBook, other: CatalogueBook, said: string[]): string {
  const isSaid = ({ words }: Trait): boolean => said.some((label) => label === words || label.endsWith(` ${words}`));
  return inWords(traitsIn(index, book, other).filter((trait) => !isSaid(trait)));
}

/** How plain the likeness is: about 1 for one rare subject. */
export function sharedStrength(index: BookIndex, book: CatalogueBook, other: CatalogueBook): number {
  const strongest = traitsIn(index, book, other).slice(0, 4);
  return strongest.reduce((sum, { worth }) => sum + worth, 0) / 2;
}
