/** Checks the books in `catalogue/`. Each test lists the books at fault. */
import { expect, it } from 'vitest';
import type { SourceBook } from '@/contracts/book';
import { seriesKey } from '@/contracts/identity';
import { tagKind } from '@/contracts/tags';
import { WorkIndex } from '@/server/core/catalogue/matching/work-index';
import { starterBooks, starterFiles } from './starter';

// Reading refuses an unknown tag or field, a missing blurb and a number out of range.
const books = starterBooks(await starterFiles());
const byKey = new Map(books.map((book) => [book.key, book]));
const where = (isWrong: (book: SourceBook) => unknown): string[] => books.filter(isWrong).map(({ key }) => key);

it('has 2,000 books, 1,100 of them from 2017 on', () => {
  expect(books.length).toBeGreaterThanOrEqual(2000);
  expect(where(({ year = 0 }) => year >= 2017).length).toBeGreaterThanOrEqual(1100);
});

it('has no book twice, under any spelling', () => {
  const seen = new WorkIndex();
  const isRepeat = ({ key, title, author, series }: SourceBook) =>
    seen.match({ title, authors: [author], series }) ?? seen.add({ id: key, title, author, series });
  expect(where(isRepeat)).toEqual([]);
});

it('gives each book three to five read-alikes, all in the catalogue and none from its own series', () => {
  const isFair = (book: SourceBook, other?: SourceBook) =>
    other !== undefined && other !== book && (!book.series || book.series.name !== other.series?.name);
  expect(
    where(({ readAlikeKeys: keys = [] }) => new Set(keys).size < Math.max(3, keys.length) || keys.length > 5),
  ).toEqual([]);
  expect(where((book) => book.readAlikeKeys!.some((key) => !isFair(book, byKey.get(key))))).toEqual([]);
});

it('starts each series at its first volume, with no gap and no place taken twice', () => {
  const place = ({ series }: SourceBook, position = series?.position) => `${seriesKey(series!.name)} ${position}`;
  const places = books.filter(({ series }) => series).map((book) => place(book));
  const isWrong = (book: SourceBook) => {
    const position = book.series?.position;
    if (position == null) return book.series;
    const before = Math.ceil(position) - 1;
    return (
      (before >= 1 && !places.includes(place(book, before))) ||
      places.indexOf(place(book)) !== places.lastIndexOf(place(book))
    );
  };
  expect(where(isWrong)).toEqual([]);
});

it('gives each book a genre, a mood, one pace and an audience', () => {
  const count = ({ tags = [] }: SourceBook, kind: string) => tags.filter((tag) => tagKind(tag) === kind).length;
  expect(
    where((book) => ['genre', 'mood', 'audience'].some((kind) => count(book, kind) === 0) || count(book, 'pace') !== 1),
  ).toEqual([]);
});

it('gives each book a short blurb of its own', () => {
  const sentences = ({ description = '' }: SourceBook) => description.split(/(?<=[.?!…]["'’”]?) (?=\P{Ll})/u);
  expect(where((book) => sentences(book).length < 2 || book.description!.length > 450)).toEqual([]);

  const seen = new Set<string>();
  const repeats = (sentence: string) => sentence.length > 30 && (seen.has(sentence) || !seen.add(sentence));
  expect(where((book) => sentences(book).some(repeats))).toEqual([]);
});
