/** Which book of the reader's a card is owed to, and how to say what links the two. */
import type { HistoryItem } from '@/contracts/history';
import { authorKey } from '@/contracts/identity';
import type { BookIndex } from '../catalogue/book-index';
import { NONE } from '../catalogue/grouping';
import { narratorsOf } from '../catalogue/narrators';
import { opinionOf, type Signal } from '../signals';
import { shortTitle } from '../wording';
import type { Scores } from './scores';
import { sharedInWords, sharedStrength } from './shared-traits';

/** A book that added less than this share of what the leading one did is not named, however alike it is. */
const WORTH_NAMING = 0.25;
const MOST_BY_THE_AUTHOR = 12;
/** How plain a link is with nothing to show for it, and what one author or narrator adds, on the scale of `sharedStrength`. */
const PLAINNESS = { least: 0.25, sameAuthor: 0.6 };

function verbFor(item: HistoryItem): string {
  if (item.rating === 5) return 'loved';
  if (opinionOf(item) >= 1) return 'liked';
  return item.status === 'want' ? 'want to read' : item.status === 'reading' ? 'are reading' : 'read';
}

export function titleIn(index: BookIndex, { item, place }: Signal): string {
  return shortTitle(index.books[place.book]?.title ?? item.title);
}

function isVolumeBefore(index: BookIndex, book: number, { item, place }: Signal): boolean {
  return place.series === index.series.of[book] && place.volume === index.volumes[book]! - 1 && item.status === 'read';
}

/** The name that the card gives to an author of both books. */
function authorOfBoth(index: BookIndex, book: number, { place }: Signal): string | undefined {
  const theirs = place.book === NONE ? [place.author] : index.authors.allOf(place.book);
  if (!index.authors.allOf(book).some((author) => theirs.includes(author))) return undefined;
  return index.books[book]!.authors.find((name) => theirs.includes(index.authors.find(authorKey(name))));
}

/** The same for a narrator, once the reader has finished the other book. */
function narratorOfBoth(index: BookIndex, book: number, { place: { narrators } }: Signal): string | undefined {
  if (!narrators || !index.narrators.allOf(book).some((narrator) => narrators.includes(narrator))) return undefined;
  return narratorsOf(index.books[book]!).find((name) => narrators.includes(index.narrators.find(authorKey(name))));
}

function likenessTo(index: BookIndex, book: number, { place }: Signal): number {
  const other = index.books[place.book];
  return other ? sharedStrength(index, index.books[book]!, other) : 0;
}

/** The volume before, or else the book that best joins having counted with being visibly alike. */
export function causeOf(index: BookIndex, scores: Scores, book: number): Signal | undefined {
  const [author, series] = [index.authors.of[book], index.series.of[book]];
  const isRelated = (signal: Signal): unknown =>
    signal.place.author === author ||
    (series !== NONE && signal.place.series === series) ||
    narratorOfBoth(index, book, signal);
  const related = scores.signals.filter((signal) => signal.weight > 0 && isRelated(signal));
  const before = related.find((signal) => isVolumeBefore(index, book, signal));
  if (before && scores.addedBy(before, book) > 0) return before;

  const best = related.sort((a, b) => b.weight - a.weight).slice(0, MOST_BY_THE_AUTHOR);
  const causes = [...new Set([...scores.leadersOf(book), ...best])].map((signal) => ({
    signal,
    added: scores.addedBy(signal, book),
  }));
  const most = Math.max(...causes.map(({ added }) => added));
  const plainness = (signal: Signal): number =>
    PLAINNESS.least +
    likenessTo(index, book, signal) +
    ((authorOfBoth(index, book, signal) ?? narratorOfBoth(index, book, signal)) ? PLAINNESS.sameAuthor : 0);
  return causes
    .filter(({ added }) => added > 0 && added >= WORTH_NAMING * most)
    .map(({ signal, added }) => ({ signal, value: Math.sqrt(added) * plainness(signal) }))
    .sort((a, b) => b.value - a.value)[0]?.signal;
}

/** One sentence, which names the cause's title. It repeats none of the labels that are `said` before it. */
export function linkInWords(index: BookIndex, book: number, cause: Signal, said: string[] = []): string {
  const [title, verb] = [titleIn(index, cause), verbFor(cause.item)];
  if (isVolumeBefore(index, book, cause)) return `Next in the series: you ${verb} ${title}`;
  const author = authorOfBoth(index, book, cause);
  if (author) return `More from ${author}: you ${verb} ${title}`;
  const narrator = narratorOfBoth(index, book, cause);
  if (narrator) return `Also narrated by ${narrator}: you ${verb} ${title}`;
  const other = index.books[cause.place.book];
  const words = other && sharedInWords(index, index.books[book]!, other, said);
  if (!words) return `Because you ${verb} ${title}`;
  const unread = cause.item.status === 'want' ? ', which you want to read' : '';
  return `${words[0]!.toUpperCase()}${words.slice(1)}, like ${title}${unread}`;
}

/** Whether some words could have come from `linkInWords`, in this release or an earlier one. */
export function namesHistory(words: string): boolean {
  return /\byou (loved|liked|want to read|are reading|read) |, like /.test(words);
}
