/** Checks the books in `catalogue/`. Each test lists the books at fault. */
import { expect, it } from 'vitest';
import type { SourceBook } from '@/contracts/book';
import { groupBy } from '@/contracts/group-by';
import { seriesKey } from '@/contracts/identity';
import { AGES } from '@/contracts/suitability';
import { tagKind, withParents } from '@/contracts/tags';
import { WorkIndex } from '@/server/core/catalogue/matching/work-index';
import { starterBooks, starterFiles } from './starter';

// Reading refuses an unknown tag, term or field, a missing blurb and a number out of range.
const books = starterBooks(await starterFiles());
const byKey = new Map(books.map((book) => [book.key, book]));
const where = (isWrong: (book: SourceBook) => unknown): string[] => books.filter(isWrong).map(({ key }) => key);

it('has 5,000 books, 1,500 of them from 2018 on, and 1,000 with translated titles', () => {
  expect(books.length).toBeGreaterThanOrEqual(5000);
  expect(where(({ year = 0 }) => year >= 2018).length).toBeGreaterThanOrEqual(1500);
  expect(where((book) => book.otherTitles!.some((title) => !title.startsWith('en:'))).length).toBeGreaterThanOrEqual(
    1000,
  );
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
  const places = groupBy(
    books.filter(({ series }) => series),
    (book) => place(book),
  );
  const isWrong = (book: SourceBook) => {
    const position = book.series?.position;
    if (position == null) return book.series;
    const before = Math.ceil(position) - 1;
    return (before >= 1 && !places.has(place(book, before))) || places.get(place(book))!.length > 1;
  };
  expect(where(isWrong)).toEqual([]);
});

it('gives each book a genre, a mood, one pace and an audience', () => {
  const count = ({ tags = [] }: SourceBook, kind: string) => tags.filter((tag) => tagKind(tag) === kind).length;
  expect(
    where((book) => ['genre', 'mood', 'audience'].some((kind) => count(book, kind) === 0) || count(book, 'pace') !== 1),
  ).toEqual([]);
});

it('gives each book four to ten subjects, an age and content notes, and each romance a heat', () => {
  expect(where(({ subjects = [] }) => subjects.length < 4 || subjects.length > 10)).toEqual([]);
  expect(where(({ minAge, contentNotes }) => !minAge || !contentNotes)).toEqual([]);
  expect(where(({ tags = [], heat }) => withParents(tags).includes('romance') && !heat)).toEqual([]);
});

it('marks no book for adults, or with sex on the page, as suiting a child', () => {
  const isForAdults = ({ tags = [], heat = 'none' }: SourceBook) => tags.includes('adult') || heat !== 'none';
  expect(where((book) => isForAdults(book) && book.minAge! < AGES.teenager)).toEqual([]);
  expect(where(({ heat, minAge }) => heat === 'explicit' && minAge! < AGES.adult)).toEqual([]);
});

it('dates each prize, and gives a prize that has one winner a year to one book', () => {
  expect(where(({ prizes = [] }) => prizes.some((prize) => !/ \d{4}$/.test(prize)))).toEqual([]);
  const single = books.flatMap(({ prizes = [] }) =>
    prizes.filter((prize) => /^(Women's Prize|Newbery|Caldecott|Printz|International Booker)/.test(prize)),
  );
  expect(single.filter((prize, at) => single.indexOf(prize) !== at)).toEqual([]);
});

it('gives each book a short blurb of its own', () => {
  const sentences = ({ description = '' }: SourceBook) => description.split(/(?<=[.?!…]["'’”]?) (?=\P{Ll})/u);
  expect(where((book) => sentences(book).length < 2 || book.description!.length > 450)).toEqual([]);

  const seen = new Set<string>();
  const repeats = (sentence: string) => sentence.length > 30 && (seen.has(sentence) || !seen.add(sentence));
  expect(where((book) => sentences(book).some(repeats))).toEqual([]);
});
