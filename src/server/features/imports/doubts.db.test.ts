import { readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { beforeEach, describe, expect, it } from 'vitest';
import { POST as importRoute } from '@/app/api/imports/route';
import { importSchema, type ImportOptions } from '@/contracts/imports';
import { DEFAULT_PREFERENCES } from '@/contracts/preferences';
import { shelfQuerySchema } from '@/contracts/shelves';
import { writePreferences } from '@/server/core/reader/preferences';
import { changeEntry, removeEntry } from '@/server/core/shelves/change';
import { listShelf } from '@/server/core/shelves/list';
import { exportResponse } from '@/server/features/export/export';
import { loadTasteSummary } from '@/server/features/taste/taste';
import { db } from '@/server/platform/db/client';
import { callRoute } from '@test/call-route';
import { addBook, addReader } from '@test/database/rows';
import { importHistory, undoImport } from './import-history';

let reader: Awaited<ReturnType<typeof addReader>>;
beforeEach(async () => void (reader = await addReader()));

const fault = (name: string) => readFileSync(`test/fixtures/history-quirks/${name}`, 'utf8');
const goodreads = (...rows: string[]) =>
  [
    'Title,Author,My Rating,Exclusive Shelf,Additional Authors,ISBN13',
    ...rows.map((row) => row + ','.repeat(6 - row.split(',').length)),
  ].join('\n');
const bring = (text: string, options?: ImportOptions, readerId = reader.id) =>
  importHistory(readerId, Buffer.from(text), options);
const page = (query: object = {}, readerId = reader.id) =>
  listShelf(readerId, shelfQuerySchema.parse({ sort: 'title', ...query }));
const titles = async (query?: object) => (await page(query)).entries.map(({ title }) => title);
const exported = async (format: 'csv' | 'json') => (await exportResponse(reader, format)).text();

describe('which book a row is', () => {
  it('goes by a co-author, a pen name or the real one', async () => {
    const omens = await addBook({ title: 'Good Omens', author: 'Terry Pratchett', coAuthors: ['Neil Gaiman'] });
    const thinner = await addBook({ title: 'Thinner', author: 'Richard Bachman', realNames: ['Stephen King'] });
    for (const [text, { id }] of [
      [fault('coauthor-read-book-dealt.txt'), omens],
      [fault('goodreads-coauthor-in-additional-authors.csv'), omens],
      [fault('pen-name-read-book-dealt.txt'), thinner],
      ['Thinner by Stephen King writing as Richard Bachman', thinner],
    ] as const)
      expect(
        (await importHistory(reader.id, Buffer.from(text), { dryRun: true })).entries.map(({ bookId }) => bookId),
      ).toContain(id);
  });

  it('learns from the catalogue which way round a list is, and else asks', async () => {
    const list = fault('author-first-list.txt');
    const dry = (options?: ImportOptions) => importHistory(reader.id, Buffer.from(list), { ...options, dryRun: true });
    expect(await dry()).toMatchObject({
      listOrder: { isSure: false },
      warnings: [expect.stringContaining('which way')],
    });
    expect((await dry({ listOrder: 'author-first' })).entries[0]).toMatchObject({
      title: 'Dune',
      author: 'Frank Herbert',
    });
    await addBook({ title: 'Emma', author: 'Jane Austen' });
    expect(await dry()).toMatchObject({ listOrder: { order: 'author-first', isSure: true }, warnings: [] });
    await addBook({ title: 'Dune', author: 'Frank Herbert' });
    expect(await bring(list)).toMatchObject({ matched: 1 });
    expect(await titles()).toEqual(['1984', 'Dune', 'The Hobbit', 'Pride and Prejudice']);
  });

  it('offers the one book of a title, and knows the row again either way', async () => {
    const book = await addBook({ title: 'Piranesi', author: 'Susanna Clarke' });
    for (const author of ['Ian Perl', 'Mira Voss']) await addBook({ title: 'The Left Hand of Darkness', author });
    const sheet = fault('title-only-sheet.csv');
    expect(await bring(sheet, { matchTitles: false })).toMatchObject({ added: 2, matched: 0, matchedByTitle: 1 });
    expect(await bring(sheet)).toMatchObject({
      added: 0,
      entries: [{ bookId: null }, { bookId: book.id }],
      toCheck: [{ why: 'unmatched' }, { why: 'matchedByTitle', author: 'Susanna Clarke' }],
    });
  });

  it('lets the reader put a line right, unless the catalogue already has', async () => {
    await addBook({ title: 'Stand by Me', author: 'Ian Perl' });
    const body = Buffer.from('Stand by Me\nDeath by Chocolate Cake\nLow Tide');
    const send = async (query: Record<string, string>) =>
      (await callRoute(importRoute, { token: reader.token, body, query })).body;
    expect(importSchema.parse(await send({ dryRun: '1' })).toCheck).toMatchObject([
      { title: 'Stand by Me', author: 'Ian Perl' },
      { row: 2, title: 'Death', line: 'Death by Chocolate Cake' },
      { row: 3, why: 'skipped' },
    ]);
    await send({
      corrections: JSON.stringify({
        2: { title: 'Death by Chocolate Cake', author: '' },
        3: { title: 'Low Tide', author: 'Ian Perl' },
      }),
    });
    expect(await titles()).toEqual(['Death by Chocolate Cake', 'Low Tide', 'Stand by Me']);
    for (const query of [{ corrections: '{' }, { columns: 'title,colour' }, { shelves: '{"a":"b"}' }] as Record<
      string,
      string
    >[])
      expect(await send(query)).toMatchObject({ error: expect.stringContaining(Object.keys(query)[0]!) });
  });

  it('takes two names for one person where the catalogue does', async () => {
    await addBook({ title: 'Salt', author: 'Noor Lloyd Hale' });
    expect((await bring('Title;Author\nSalt;Lloyd Hale, Noor Amal')).entries).toMatchObject([
      { author: 'Noor Amal Lloyd Hale' },
    ]);
  });

  it('joins two spellings of an author, and keeps volumes apart', async () => {
    await addBook({ title: 'Tide Runner', author: 'Mira Voss' });
    await addBook({ title: 'The Harbour Essays', author: 'Mira Voss' });
    for (const [name, added] of [
      ['libby-same-book-author-variant.csv', 2],
      ['subtitle-column-volumes-merged.csv', 2],
      ['volume-column-merged.csv', 3],
    ] as const) {
      expect(await bring(fault(name))).toMatchObject({ added });
      expect(await bring(fault(name))).toMatchObject({ id: null, imported: added });
    }
    expect((await page({ q: 'runner' })).entries.map(({ rating }) => rating)).toEqual([5, 3, 2]);
  });

  it('shelves a sheet by its start and finish dates', async () => {
    expect((await bring(fault('started-not-finished-as-read.csv'))).entries.map(({ status }) => status)).toEqual([
      'read',
      'reading',
      'want',
    ]);
  });

  it('knows the entries of an earlier release, and leaves Goodreads’ placeholder out of the taste', async () => {
    const rows = [
      ['SubZero', 'NOT A BOOK'],
      ['<b>Salt</b>', 'Ian Perl'],
      ['Soup Days', 'RDN Nia Brook'],
    ] as const;
    await db().shelfEntry.createMany({
      data: rows.map(([title, author]) => ({ readerId: reader.id, title, author, status: 'read' as const })),
    });
    expect(
      await bring(goodreads('SubZero,NOT A BOOK,5,read', '<b>Salt</b>,Ian Perl,5,read', 'Soup Days,Nia Brook,5,read')),
    ).toMatchObject({ added: 0 });
    expect((await loadTasteSummary(reader.id)).charts.authors.map(({ label }) => label)).not.toContain('NOT A BOOK');
  });
});

describe('what the reader has done here', () => {
  const file = goodreads('Low Tide,Ian Perl,4,read', 'Salt,Mira Voss,0,to-read', 'Webtoon,NOT A BOOK,0,to-read');
  beforeEach(async () => {
    await bring(file);
    const [tide, ...others] = (await page()).entries;
    await changeEntry(reader.id, tide!.id, { rating: 2 });
    for (const { id } of others) await removeEntry(reader.id, id);
  });

  it('keeps a removed book off the shelves, until they ask or the file has news', async () => {
    expect(await bring(file)).toMatchObject({ id: null, rows: 3, imported: 1, unreadable: 2, removed: 2 });
    expect(await bring('Salt: A Novel by Mira Voss')).toMatchObject({ added: 0, removed: 1 });
    const { id, added } = await bring(file, { restoreRemoved: true });
    expect(added).toBe(2);
    await undoImport(reader.id, id!);
    await bring(file.replace('0,to-read', '5,read'));
    expect(await titles()).toEqual(['Low Tide', 'Salt']);
  });

  it('stands in a new account that their JSON was restored to', async () => {
    const other = await addReader();
    const { id } = await bring(await exported('json'), {}, other.id);
    expect(await bring(file, {}, other.id)).toMatchObject({ id: null, entries: [{ rating: 2 }] });
    await undoImport(other.id, id!);
    expect(await bring(file, {}, other.id)).toMatchObject({ added: 3 });
  });
});

describe('the shelves', () => {
  it('are searched by initials, any author and favourites, and then allowing a slip', async () => {
    await addBook({ title: 'Good Omens', author: 'Terry Pratchett', coAuthors: ['Neil Gaiman'] });
    const favourite = await addBook({ title: 'Emma', author: 'Jane Austen' });
    await writePreferences(reader.id, { ...DEFAULT_PREFERENCES, favoriteBookIds: [favourite.id] });
    await bring(
      goodreads(
        'The Hobbit,J.R.R. Tolkien,0,read',
        'Roverandom,J. R. R. Tolkien,0,read',
        'Good Omens,Terry Pratchett,0,read',
        'Salt,Mira Voss,0,read,Zoé Hale',
        'Silt,Ian Perl,0,read',
      ),
    );
    for (const q of ['jrr tolkien', 'j.r.r. tolkien', 'tolkein'])
      expect(await titles({ q })).toEqual(['The Hobbit', 'Roverandom']);
    expect(await titles({ q: 'gaiman' })).toEqual(['Good Omens']);
    for (const q of ['zoe hale', 'salt']) expect(await titles({ q })).toEqual(['Salt']);
    expect(await page({ q: 'austen' })).toMatchObject({ total: 0, favourites: [{ title: 'Emma' }] });
    expect((await page({ q: 'austen', shelf: 'want' })).favourites).toBeUndefined();
  });

  it('sort numbers as numbers', async () => {
    await bring(fault('shelf-natural-sort.csv'));
    for (const sort of ['title', 'author', 'added'])
      expect(await titles({ sort })).toEqual(['Tide Runner 1', 'Tide Runner 2', 'Tide Runner 10']);
  });

  it('are written to CSV as Goodreads writes them, with favourites', async () => {
    const favourite = await addBook({ title: 'Emma', author: 'Jane Austen' });
    await writePreferences(reader.id, { ...DEFAULT_PREFERENCES, favoriteBookIds: [favourite.id] });
    await bring(goodreads('Salt,Mira Voss,0,to-read,,9780804429573 9780439023481'));
    expect(parse(await exported('csv'), { columns: true })).toMatchObject([
      {
        Title: 'Salt',
        Bookshelves: 'to-read',
        ISBN: '080442957X',
        ISBN13: '9780804429573',
        'Other ISBNs': '9780439023481',
      },
      { Title: 'Emma', Bookshelves: 'favorites', 'Exclusive Shelf': 'read', Liked: 'yes' },
    ]);
  });
});
