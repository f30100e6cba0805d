import { readFileSync } from 'node:fs';
import path from 'node:path';
import { beforeEach, describe, expect, it } from 'vitest';
import { GET as deckRoute } from '@/app/api/bookdate/recommendations/route';
import type { Card } from '@/contracts/deck';
import { readHistory } from '@/formats/history/read-history';
import { getCatalogue } from '@/server/core/catalogue/snapshot';
import { changeEntry } from '@/server/core/shelves/change';
import { db } from '@/server/platform/db/client';
import { callRoute } from '@test/call-route';
import { runQueued } from '@test/database/jobs';
import { addBook, addBooks, addReader } from '@test/database/rows';
import type { FakeWork } from '@test/fake-openlibrary';
import { connectOpenLibrary, enrichAll, importFile, importRows, isbn, progressOf, waysAsked } from '@test/openlibrary';
import { loadSource } from '../loading/load-source';
import { enrichBatch, enrichmentJob } from './enrichment';
import { enrichmentStatus } from './progress';

const SALT_ROAD: FakeWork = {
  id: 1,
  title: 'Salt Road',
  author: 'Ida Venn',
  year: 2019,
  pages: 300,
  readers: 50,
  coverId: 42,
  subjects: ['Fiction, fantasy, epic'],
  description: 'A **long** walk.',
  editions: [{ isbn_13: [isbn(1)] }, { isbn_13: [isbn(2)] }, { identifiers: { goodreads: ['77'] } }],
};
const WANTED = { title: 'Salt Road', author: 'Ida Venn', isbn: isbn(1), shelf: 'to-read' } as const;
const TRANSLATION = { ...WANTED, title: 'Die Salzstraße', isbn: isbn(2) };

let token: string;
beforeEach(async () => {
  ({ token } = await addReader());
});

const entries = () => db().shelfEntry.findMany({ orderBy: { title: 'asc' } });
const dealt = async (): Promise<string[]> =>
  (await callRoute(deckRoute, { token })).body.recommendations.map(({ title }: Card) => title);

it('fills in a reader’s own book after an import, privately, and asks only once', async () => {
  const library = await connectOpenLibrary([SALT_ROAD]);
  await importRows(token, [WANTED]);
  expect(await progressOf(token)).toMatchObject({ unknown: 1, found: 0, books: { done: 0, total: 1 } });
  expect(await runQueued(enrichmentJob)).toEqual([]);
  expect(await progressOf(token)).toMatchObject({ unknown: 0, found: 1, books: { done: 1, total: 1 } });
  const facts = { description: 'A long walk.', coverUrl: 'openlibrary:42', year: 2019, pages: 300 };
  expect(await entries()).toMatchObject([{ bookId: null, facts: { ...facts, tags: ['fantasy', 'epic-fantasy'] } }]);
  expect((await getCatalogue()).books).toEqual([]);
  await importRows(token, [WANTED]);
  await enrichAll();
  expect(waysAsked(library)).toEqual(['isbn']);
});

it('tries the Goodreads id after the ISBN, never the title, and leaves the catalogue’s other books alone', async () => {
  const library = await connectOpenLibrary([SALT_ROAD]);
  await addBooks(5);
  await importRows(token, [
    { ...WANTED, isbn: isbn(9), goodreads: 77 },
    { ...WANTED, title: 'Unlisted', isbn: isbn(8), goodreads: 78 },
    { ...WANTED, title: 'Unnumbered', isbn: '' },
  ]);
  await enrichAll();
  expect(waysAsked(library)).toEqual(['isbn', 'id_goodreads']);
  expect(await progressOf(token)).toMatchObject({ unknown: 2, found: 1, books: { done: 2, total: 2 } });
  expect(await enrichmentStatus()).toEqual({ checked: 2, found: 1, fault: null });
});

it('fills a shelved catalogue book’s gaps, and changes nothing else', async () => {
  await connectOpenLibrary([{ ...SALT_ROAD, series: { name: 'Roads', position: '3' } }]);
  await addBook({ title: 'The Salt Road', author: 'Ida Venn', year: 2018, popularity: 0.2 });
  await importRows(token, [WANTED]);
  await enrichAll();
  const kept = { title: 'The Salt Road', year: 2018, popularity: 0.2, series: null };
  expect((await getCatalogue()).books).toMatchObject([
    { ...kept, description: 'A long walk.', coverUrl: expect.any(String) },
  ]);
});

it('does not let a row’s wrong ISBN give a catalogue book another’s cover', async () => {
  await connectOpenLibrary([SALT_ROAD]);
  await addBook({ title: 'Low Tide', author: 'Ida Venn' });
  await importRows(token, [{ ...WANTED, title: 'Low Tide' }]);
  await enrichAll();
  expect((await getCatalogue()).books).toMatchObject([{ description: null, coverUrl: null }]);
});

describe('a translation', () => {
  it('is linked to its work, which is then not dealt, and stays so when imported again', async () => {
    await connectOpenLibrary([SALT_ROAD]);
    const book = await addBook({ title: 'Salt Road', author: 'Ida Venn' });
    await addBook({ title: 'Other' });
    const rows = [{ ...TRANSLATION, shelf: 'read' as const, rating: 2 }];
    await importRows(token, rows);
    expect(await dealt()).toContain('Salt Road');
    await enrichAll();
    expect(await dealt()).toEqual(['Other']);
    expect(await importRows(token, rows)).toMatchObject({ added: 0 });
    expect(await entries()).toMatchObject([{ title: 'Die Salzstraße', bookId: book.id, rating: 2 }]);
  });

  it('stays apart once its reader says that it is not that book', async () => {
    const library = await connectOpenLibrary([SALT_ROAD]);
    await addBook({ title: 'Salt Road', author: 'Ida Venn' });
    await importRows(token, [TRANSLATION]);
    await enrichAll();
    const { id, readerId } = await db().shelfEntry.findFirstOrThrow();
    await changeEntry(readerId, id, { bookId: null });
    await db().openLibraryLookup.deleteMany();
    await enrichAll();
    expect((await entries()).map(({ bookId, facts }) => [bookId, facts])).toEqual([[null, {}]]);
    expect(library.requests).toHaveLength(2);
  });

  it('is linked when its work arrives later', async () => {
    await connectOpenLibrary([SALT_ROAD]);
    await importRows(token, [TRANSLATION]);
    await enrichAll();
    const book = { key: 'OL1W', title: 'Salt Road', author: 'Ida Venn', identifiers: { openlibrary: ['OL1W'] } };
    const { bookIds } = await loadSource({ id: 'openlibrary', books: [book] });
    expect(await entries()).toMatchObject([{ bookId: bookIds.get('OL1W') }]);
  });

  it('is linked when a book that was there under another title gains its work’s key', async () => {
    await connectOpenLibrary([SALT_ROAD]);
    const { id } = await addBook({ title: 'The Brine Way', author: 'Ida Venn' });
    await importRows(token, [TRANSLATION]);
    await enrichAll();
    expect(await dealt()).toEqual(['The Brine Way']);
    await db().bookIdentifier.create({ data: { bookId: id, kind: 'openlibrary', value: 'OL1W' } });
    expect(await dealt()).toEqual([]);
  });

  it('is found under an author whom Open Library lists in another script', async () => {
    await connectOpenLibrary([{ ...SALT_ROAD, author: 'Ида Венн', otherSpellings: ['VENN IDA', 'Ida Venn'] }]);
    const book = await addBook({ title: 'Salt Road', author: 'Ida Venn' });
    await importRows(token, [TRANSLATION]);
    await enrichAll();
    expect(await entries()).toMatchObject([{ bookId: book.id }]);
  });

  it('is its volume, and not the omnibus that carries the same ISBN', async () => {
    await connectOpenLibrary([
      { ...SALT_ROAD, id: 2, title: 'Roads', pages: 950, readers: 900, coverId: 7 },
      SALT_ROAD,
    ]);
    await importRows(token, [TRANSLATION]);
    await enrichAll();
    expect(await entries()).toMatchObject([{ facts: { coverUrl: 'openlibrary:42' } }]);
  });
});

it.each([
  ['another author’s book', { title: 'Low Tide', author: 'Ian Perl' }],
  ['an adaptation filed under its original', { title: 'Salt Road: The Graphic Novel' }],
  ['one volume of several filed as one work', { title: 'Salt Road, Vol. 3' }],
  ['another volume of the series', { title: 'Low Tide (Roads, #2)' }],
])('takes nothing from an ISBN for %s', async (_, row) => {
  await connectOpenLibrary([SALT_ROAD]);
  await addBook({ title: 'Salt Road', author: 'Ida Venn', seriesName: 'Roads', seriesPosition: 1 });
  await importRows(token, [{ ...WANTED, ...row }]);
  await enrichAll();
  expect(await entries()).toMatchObject([{ bookId: null, facts: null }]);
});

it('keeps its place through faults, and tells the reader why it waits', async () => {
  const library = await connectOpenLibrary([SALT_ROAD]);
  await importRows(token, [WANTED]);
  library.answerNext('drop', { status: 503 });
  for (const words of ['could not be reached', 'a fault of its own']) {
    expect(await enrichBatch()).toBe(false);
    expect(await progressOf(token)).toMatchObject({ books: { done: 0 }, fault: expect.stringContaining(words) });
  }
  await enrichAll();
  expect(await progressOf(token)).toMatchObject({ found: 1, fault: null });
});

it('tries once more by itself after a fault, and then leaves it to the schedule', async () => {
  const library = await connectOpenLibrary([SALT_ROAD]);
  await importRows(token, [WANTED]);
  library.answerNext({ status: 503 }, { status: 503 });
  for (let turn = 0; turn < 3; turn += 1) await runQueued(enrichmentJob, { early: true });
  expect(library.requests).toHaveLength(2);
});

describe('a 500-book import', () => {
  it('costs 20 requests when no ISBN is known there', async () => {
    const rows = Array.from({ length: 500 }, (_, n) => ({
      ...WANTED,
      title: `Tale ${n}`,
      isbn: isbn(n),
      goodreads: n + 1,
    }));
    const library = await connectOpenLibrary(
      rows.map(({ title, author, goodreads }) => ({
        id: goodreads,
        title,
        author,
        coverId: goodreads,
        editions: [{ identifiers: { goodreads: [String(goodreads)] } }],
      })),
    );
    await importRows(token, rows);
    await enrichAll();
    expect(waysAsked(library)).toEqual([...Array(10).fill('isbn'), ...Array(10).fill('id_goodreads')]);
    const covers = (await entries()).map(({ title, facts }) => [title, (facts as { coverUrl: string }).coverUrl]);
    expect(Object.fromEntries(covers)).toEqual(
      Object.fromEntries(rows.map(({ title, goodreads }) => [title, `openlibrary:${goodreads}`])),
    );
  });

  it.skipIf(!process.env.BOOKDATE_TEST_DATA)('costs no more for a real export', async () => {
    const file = readFileSync(path.join(process.env.BOOKDATE_TEST_DATA!, 'exports/goodreads-07.csv'));
    const { records } = await readHistory(file);
    const listed = records.filter(({ identifiers }, n) => identifiers.isbn13 && n % 5 > 0);
    const library = await connectOpenLibrary(
      listed.map(({ title, authors, identifiers }, id) => ({
        id,
        title,
        author: authors[0]!,
        editions: [{ isbn_13: identifiers.isbn13 }],
      })),
    );
    const { merged } = await importFile(token, file);
    for (let { books } = await progressOf(token); books.done < books.total; { books } = await progressOf(token)) {
      expect(await enrichBatch()).toBe(true);
      await db().openLibraryTurn.deleteMany();
    }
    expect(library.requests.length).toBeLessThanOrEqual(20);
    expect((await progressOf(token)).found).toBeGreaterThanOrEqual(listed.length - merged);
    expect((await getCatalogue()).books).toEqual([]);
  });
});
