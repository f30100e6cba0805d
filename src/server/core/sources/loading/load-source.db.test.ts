import { describe, expect, it } from 'vitest';
import type { SourceBook } from '@/contracts/book';
import { getCatalogue } from '@/server/core/catalogue/snapshot';
import { db } from '@/server/platform/db/client';
import { addBook } from '@test/database/rows';
import { withLease } from './lease';
import { loadSource } from './load-source';

const SALT: SourceBook = { key: 'salt', title: 'The Salt Road', author: 'Ida Venn', year: 2019, pages: 300 };
const TIDE: SourceBook = { key: 'tide', title: 'Low Tide', author: 'Ian Perl' };
const ISBN = { isbn13: ['9780306406157'] };
const OTHER_ISBN = { isbn13: ['9780140449136'] };
const many = (count: number): SourceBook[] =>
  Array.from({ length: count }, (_, n) => ({
    key: `k${n}`,
    title: `Ledger ${n}`,
    author: 'Ana Reyes',
    identifiers: { goodreads: [`${n}`] },
  }));

const load = (id: string, ...books: SourceBook[]) => loadSource({ id, books, isComplete: true });
const books = async () => (await getCatalogue()).books.toSorted((a, b) => a.title.localeCompare(b.title));
const identifiers = async () => (await books()).map((book) => book.identifiers);

it('changes nothing the second time', async () => {
  const first = await load('starter', { ...SALT, readAlikeKeys: ['tide'] }, TIDE);
  const catalogue = await getCatalogue();
  expect(catalogue.byId.get(first.bookIds.get('salt')!)?.readAlikeIds).toEqual([first.bookIds.get('tide')]);

  expect(await load('starter', { ...SALT, readAlikeKeys: ['tide'] }, TIDE)).toEqual({ ...first, added: 0 });
  expect(await getCatalogue()).toBe(catalogue);
});

it.each([
  ['starter', 'goodbooks'],
  ['goodbooks', 'starter'],
] as const)('makes the same one book of %s then %s', async (...order) => {
  const versions = {
    starter: { ...SALT, description: 'Ours.', tags: ['fantasy', 'slow-paced'], popularity: 0.6 },
    goodbooks: {
      key: '7',
      title: 'Salt Road: A Novel',
      author: 'Ida M. Venn',
      year: 2020,
      description: 'Theirs.',
      rating: 4.1,
      tags: ['horror', 'fast-paced', 'dragons'],
      popularity: 0.7,
      identifiers: { goodreads: ['7'] },
    },
  };
  for (const source of order) await load(source, versions[source]);
  expect(await books()).toMatchObject([
    {
      title: 'The Salt Road',
      year: 2019,
      description: 'Ours.',
      rating: 4.1,
      popularity: 0.7,
      tags: ['fantasy', 'slow-paced', 'dragons'],
      identifiers: { goodreads: ['7'] },
    },
  ]);
});

it.each(['The Salt Chronicles', 'salt trilogy'])('continues a series that another source calls %s', async (name) => {
  await load('starter', { ...SALT, series: { name: 'Salt', position: 1 } });
  const volume = (position: number) => ({ author: SALT.author, series: { name, position } });
  const theirs = [
    { ...SALT, ...volume(1) },
    { ...TIDE, ...volume(2) },
  ];
  await load('goodbooks', ...theirs);
  expect((await books()).map(({ series }) => series?.name)).toEqual(['Salt', 'Salt']);
  expect((await load('goodbooks', ...theirs)).updated).toBe(0);
});

it('takes the starter’s name for a series that it loaded first, when it is loaded again', async () => {
  const volume = (position: number) => ({ author: SALT.author, series: { name: 'The Salt Chronicles', position } });
  const theirs = [
    { ...SALT, ...volume(1) },
    { ...TIDE, ...volume(2) },
  ];
  await load('goodbooks', ...theirs);
  await load('starter', { ...SALT, series: { name: 'Salt', position: 1 } });
  await load('goodbooks', ...theirs);
  expect((await books()).map(({ series }) => series?.name)).toEqual(['Salt', 'Salt']);
});

it('keeps what a person changed, cleared or hid, and updates the rest', async () => {
  await load('starter', { ...SALT, description: 'A spoiler.' });
  await db().$executeRaw`UPDATE books SET title = 'Salt', description = NULL, hidden = true`;
  await load('starter', { ...SALT, pages: 320, description: 'Another spoiler.' });
  expect(await books()).toMatchObject([{ title: 'Salt', description: null, hidden: true, pages: 320 }]);
});

it('fills only the gaps of a book that was typed in', async () => {
  const { id } = await addBook({ title: 'Salt Road', author: 'Ida Venn', year: 1999, source: 'manual' });
  await load('goodbooks', SALT);
  expect(await books()).toMatchObject([{ id, title: 'Salt Road', year: 1999, pages: 300 }]);
});

it('hides a book that its only source drops, until it comes back', async () => {
  await load('starter', SALT, TIDE);
  await load('goodbooks', { ...TIDE, year: 1980 });
  await load('starter');
  expect(await books()).toMatchObject([{ title: 'Low Tide', hidden: false }, { hidden: true }]);
  await load('starter', SALT);
  expect(await books()).toMatchObject([{ hidden: false }, { hidden: false }]);
});

it('adds to what a partial source said before', async () => {
  await loadSource({ id: 'list', books: [{ ...SALT, identifiers: ISBN }, TIDE] });
  await loadSource({ id: 'list', books: [{ ...SALT, year: undefined, pages: 10, identifiers: OTHER_ISBN }] });
  expect(await identifiers()).toEqual([{}, { isbn13: [...OTHER_ISBN.isbn13, ...ISBN.isbn13] }]);
  expect(await books()).toMatchObject([{ hidden: false }, { year: 2019, pages: 10 }]);
});

it('stores what it can of an odd book', async () => {
  await load(
    'library:1',
    { key: 'a', title: 'Nul\0 \ud800here', author: ' ', pages: 0, rating: NaN, year: 1e12, tags: ['x'] },
    { ...TIDE, title: ' ' },
  );
  expect(await books()).toMatchObject([
    { title: 'Nul here', author: 'Unknown author', pages: null, year: null, tags: [] },
  ]);
});

it('leaves one book when two loads race', async () => {
  await Promise.all([load('starter', SALT), load('goodbooks', SALT)]);
  expect(await books()).toHaveLength(1);
});

describe('a load of several batches', () => {
  it('shows nothing until it shows everything', async () => {
    await withLease({}, async (lease) => {
      await lease.stage(async () => void (await addBook({ loadId: lease.loadId })));
      expect(await books()).toEqual([]);
      await lease.publish(async () => {});
    });
    expect(await books()).toHaveLength(1);
    await load('goodbooks', ...many(450));
    expect(await books()).toHaveLength(451);
  });

  it('clears what a dead process staged, and waits for a live one', async () => {
    await db().catalogueLoad.create({ data: { id: 'half-done', holder: 'another-host 1 x' } });
    await addBook({ loadId: 'half-done' });
    await expect(loadSource({ id: 'list', books: [SALT] }, { waitMs: 0 })).rejects.toThrow('Try again in a minute');

    await db().catalogueLoad.updateMany({ data: { seenAt: new Date(0) } });
    await load('starter', SALT);
    expect(await db().book.findMany()).toMatchObject([{ title: SALT.title }]);
  });

  it('leaves no trace when it fails at the last step', async () => {
    await load('starter', SALT);
    const before = await books();
    const source = { id: 'goodbooks', books: [{ ...SALT, rating: 4 }, ...many(450)] };
    await expect(loadSource(source, { onPublish: () => Promise.reject(new Error('Disk full')) })).rejects.toThrow(
      'Disk full',
    );
    expect(await books()).toEqual(before);
    expect([await db().book.count(), await db().bookIdentifier.count(), await db().catalogueLoad.count()]).toEqual([
      1, 0, 0,
    ]);
  });
});

describe('a library item that was corrected', () => {
  it('leaves the book that it was mistaken for, and takes its facts along', async () => {
    await load('starter', SALT);
    await load('library:1', { ...SALT, key: 'a', description: 'On the flats.' });
    const corrected = { ...TIDE, key: 'a', description: 'On the flats.' };
    const { bookIds } = await load('library:1', corrected);
    expect(await books()).toMatchObject([
      { id: bookIds.get('a'), title: TIDE.title, description: 'On the flats.' },
      { title: SALT.title, description: null, hidden: false },
    ]);
    expect(await load('library:1', corrected)).toEqual({ bookIds, added: 0, updated: 0 });
  });

  it('joins the right book despite its ISBN, and hides the misspelt one', async () => {
    const right = (await load('starter', TIDE)).bookIds.get('tide');
    const item = { ...TIDE, identifiers: ISBN };
    await load('library:1', { ...item, title: 'Untitled' });
    expect((await load('library:1', item)).bookIds.get('tide')).toBe(right);
    expect(await books()).toMatchObject([
      { id: right, hidden: false },
      { title: 'Untitled', hidden: true },
    ]);
  });

  it('takes its ISBN to the right book', async () => {
    await load('starter', SALT);
    await load('library:1', { ...SALT, key: 'a', identifiers: ISBN });
    await load('library:1', { ...TIDE, key: 'a', identifiers: ISBN });
    expect(await identifiers()).toEqual([ISBN, {}]);
  });

  it('gives up a wrong ISBN to the book that it belongs to, even in a sync that was cut short', async () => {
    await load('library:1', { ...SALT, identifiers: ISBN });
    const corrected = [
      { ...SALT, identifiers: OTHER_ISBN },
      { ...TIDE, identifiers: ISBN },
    ];
    await loadSource({ id: 'library:1', books: corrected, isComplete: false });
    expect(await identifiers()).toEqual([ISBN, OTHER_ISBN]);
  });

  it('leaves an ISBN that another source gives too', async () => {
    await load('goodbooks', { ...SALT, identifiers: ISBN });
    await load('library:1', { ...SALT, identifiers: ISBN });
    await load('library:1', SALT);
    expect(await identifiers()).toEqual([ISBN]);
  });

  it('renames a book that is its own alone', async () => {
    const { bookIds } = await load('library:1', { ...TIDE, title: 'Untitled' });
    await load('library:1', TIDE);
    expect(await books()).toMatchObject([{ id: bookIds.get('tide'), title: TIDE.title, hidden: false }]);
  });
});
