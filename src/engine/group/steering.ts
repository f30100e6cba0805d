/** What makes a book a better or worse choice for a group than the members' tastes alone would say. */
import type { CatalogueBook } from '@/contracts/book';
import { tagKind, type Tag } from '@/contracts/tags';
import type { BookIndex } from '../catalogue/book-index';
import { labelIndexOf } from '../catalogue/label-index';
import type { Wish } from '../wish/wish';
import type { Group } from './standard';

/** Past this a book loses half of its appeal for every so many pages. Thinner ones leave little to discuss. */
const PAGES = { comfortable: 430, halving: 90, thin: 110 };
const TOO_THIN = 0.15;
const TOO_LONG = 0.001;
/** Books that are performed, dipped into or used, more than read through. */
const AWKWARD: Partial<Record<Tag, number>> = {
  plays: 0.02,
  poetry: 0.05,
  manga: 0.1,
  'self-help': 0.3,
  business: 0.3,
  'graphic-novel': 0.5,
  'short-stories': 0.5,
  challenging: 0.6,
};
const FOR_CHILDREN: Partial<Record<Tag, number>> = { children: 0.03, 'middle-grade': 0.15 };
const OLDEST_EASY_YEAR = 1800;
const ARCHAIC = 0.15;
const HAS_A_TOPIC = 1.2;

/** The themes that give a meeting something to talk about. */
export const TOPICS: readonly string[] = [
  'grief',
  'race',
  'class',
  'migration',
  'feminism',
  'war',
  'climate',
  'mental-health',
  'artificial-intelligence',
  'marriage',
  'medicine',
  'art',
  'survival',
  'family',
  'friendship',
] satisfies Tag[];

/** How much each of the last winners counts, the latest first. */
const RECENCY = [1, 0.7, 0.4];
const SAME_AUTHOR = 30;
const SAME_KIND = 4;
const CENTRAL_SUBJECTS = 4;

function lengthFactor({ pages }: CatalogueBook, allows: { thin: boolean; long: boolean }): number {
  if (pages === null) return 1;
  if (pages < PAGES.thin) return allows.thin ? 1 : TOO_THIN;
  return allows.long ? 1 : Math.max(TOO_LONG, 0.5 ** (Math.max(0, pages - PAGES.comfortable) / PAGES.halving));
}

/** Favours what a group can finish and talk about. It rules nothing out, and gives way to what is asked for. */
export function applyClubSense(
  appeal: Float32Array,
  index: BookIndex,
  { rules, ownRules = [] }: Group,
  theme: Wish,
): void {
  const asked: readonly string[] = rules.only_tags ?? [];
  const hasChild = [rules, ...ownRules].some(({ max_age }) => max_age !== undefined);
  const factors: Partial<Record<string, number>> = { ...AWKWARD, ...(!hasChild && FOR_CHILDREN) };
  const allows = {
    thin: hasChild,
    long: theme.understood.wanted.some((label) => /^long$|^(over|at least) \d.* pages/.test(label)),
  };
  index.books.forEach((details, book) => {
    const { tags, year } = details;
    let factor = lengthFactor(details, allows);
    for (const tag of tags) if (!asked.includes(tag)) factor *= factors[tag] ?? 1;
    if (year !== null && year < OLDEST_EASY_YEAR && !rules.years) factor *= ARCHAIC;
    appeal[book]! *= tags.some((tag) => TOPICS.includes(tag)) ? factor * HAS_A_TOPIC : factor;
  });
}

/** Steers away from the last winners' authors and kinds. A rare label, such as time travel, counts most. */
export function applyChangeOfScene(appeal: Float32Array, index: BookIndex, winners: readonly string[]): void {
  const labels = labelIndexOf(index);
  index.numbersOf(winners.slice(0, RECENCY.length)).forEach((winner, age) => {
    const { tags, subjects } = index.books[winner]!;
    const kinds = tags.filter((tag) => tagKind(tag) === 'genre' || tagKind(tag) === 'theme');
    const likeness = new Float32Array(index.size);
    for (const label of new Set([...kinds, ...subjects.slice(0, CENTRAL_SUBJECTS)])) {
      const books = labels.booksWith(label);
      const rarity = Math.log(1 + index.size / books.length) / Math.log(1 + index.size);
      for (const book of books) likeness[book]! += rarity;
    }
    const recency = RECENCY[age]!;
    for (let book = 0; book < index.size; book++) appeal[book]! /= 1 + recency * (SAME_KIND * likeness[book]!) ** 2;
    for (const author of index.authors.allOf(winner)) {
      for (const book of index.authors.booksIn(author)) appeal[book]! /= 1 + recency * SAME_AUTHOR;
    }
  });
}
