/** People type lists quickly, so a list's name for a book that is already here is used only if it is written better. */
import type { CatalogueBook } from '@/contracts/book';
import { foldText, seriesKey } from '@/contracts/identity';
import { normalize } from '@/contracts/normalize';
import type { Facts } from './book-record';

/** These mean their odd-looking names, such as "bell hooks" and "SPQR". */
const CAREFUL_SOURCES = ['starter', 'goodbooks'];

const isOneCase = (name: string): boolean => name === name.toLowerCase() || name === name.toUpperCase();
const hasAccents = (name: string): boolean => /\p{M}/u.test(normalize(name, 'NFD'));
const wordsOf = (name: string): string[] => foldText(name).split(' ');

/** The same words, with the capitals or the accents that were missing. */
function isBetterSpelt(given: string, known: string): boolean {
  if (foldText(given) !== foldText(known) || isOneCase(given) || (hasAccents(known) && !hasAccents(given)))
    return false;
  return isOneCase(known) || (hasAccents(given) && !hasAccents(known));
}

/** "Jane Austen" for "Austen" or "Austen, Jane". */
function isWholeName(given: string, known: string): boolean {
  const isPartOrInverted = wordsOf(known).length === 1 || known.includes(',');
  const hasAllWords = wordsOf(known).every((word) => wordsOf(given).includes(word));
  return isPartOrInverted && hasAllWords && wordsOf(given).length > 1 && !given.includes(',') && !isOneCase(given);
}

/** Marks, in a list's facts, the names that must give way to the book's own. */
export function deferToKnownNames(facts: Facts, known: CatalogueBook): void {
  const mayImprove = !CAREFUL_SOURCES.includes(known.source);
  const isBetter = {
    title: isBetterSpelt(facts.title, known.title),
    author: isBetterSpelt(facts.author, known.author) || isWholeName(facts.author, known.author),
  };
  facts.givesWay = (['title', 'author'] as const).filter((name) => !(mayImprove && isBetter[name]));

  const [series, knownName] = [facts.series, known.series?.name];
  const isSameSeries = series && knownName && seriesKey(series.name) === seriesKey(knownName);
  if (isSameSeries && !isBetterSpelt(series.name, knownName)) series.name = knownName;
}
