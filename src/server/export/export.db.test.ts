import { parse } from 'csv-parse/sync';
import { beforeEach, expect, it } from 'vitest';
import { addBook, addReader } from '@test/database/rows';
import { DEFAULT_PREFERENCES } from '@/contracts/preferences';
import { shelfQuerySchema } from '@/contracts/shelves';
import { db } from '../db/client';
import { readPreferences, writePreferences } from '../deck/stored-preferences';
import { importHistory, undoImport } from '../imports/import-history';
import { listShelf } from '../shelves/list';
import { exportResponse } from './export';

let reader: Awaited<ReturnType<typeof addReader>>;
let bookId: string;

beforeEach(async () => {
  reader = await addReader();
  bookId = (await addBook({ title: 'Low Tide', author: 'Ian Perl' })).id;
  await db().shelfEntry.createMany({
    data: [
      {
        title: 'Low Tide',
        author: 'Ian Perl',
        bookId,
        status: 'read' as const,
        liked: true,
        addedAt: new Date('2024-01-02'),
      },
      {
        title: '=1+1',
        author: '@Mira Voss',
        status: 'dnf' as const,
        rating: 0.25,
        review: '-2 <b>&amp;</b>\n\n"so", so; 森',
        notes: "'=x\nsecond",
        customShelves: ['+coast', 'b'],
      },
      { title: 'Salt', author: 'Ana Reyes, Jr.', status: 'passed' as const, seriesName: 'Orchard', isCollection: true },
      {
        title: 'Salt',
        author: 'Ana Reyes, Jr.',
        status: 'reading' as const,
        seriesName: 'Orchard',
        seriesPosition: 2.5,
        rating: 4.25,
        dateRead: new Date('2024-03-04'),
      },
      {
        title: 'Winter Ledger',
        author: '',
        status: 'want' as const,
        identifiers: { isbn13: ['9780123456786'], asin: ['B00TESTAS1'] },
      },
    ].map((entry) => ({ ...entry, readerId: reader.id })),
  });
});

const exported = async (format: 'csv' | 'json') =>
  Buffer.from(await (await exportResponse(reader, format)).arrayBuffer());
const shelfOf = async (readerId: string) =>
  (await listShelf(readerId, shelfQuerySchema.parse({ sort: 'author' }))).entries.map(({ id, ...entry }) => entry);

it.each(['csv', 'json'] as const)('imports its %s back without loss', async (format) => {
  const file = await exported(format);
  const other = await addReader();
  expect(await importHistory(other.id, file)).toMatchObject({ imported: 5, skipped: [], warnings: [] });
  expect(await shelfOf(other.id)).toEqual(await shelfOf(reader.id));
  expect(await importHistory(reader.id, file)).toMatchObject({ added: 0, updated: 0 });
});

it('writes no cell that a spreadsheet would take for a formula', async () => {
  const cells: string[] = parse(await exported('csv')).flat();
  expect(cells).toContain("'=1+1");
  expect(cells.filter((cell) => /^\s*[=+\-@]/.test(cell))).toEqual([]);
});

it('carries preferences and fixed matches to an install whose ids differ, and undo takes them back', async () => {
  await writePreferences(reader.id, { ...DEFAULT_PREFERENCES, rules: { max_pages: 300 }, favoriteBookIds: [bookId] });
  await db().shelfEntry.updateMany({ where: { bookId }, data: { title: 'Marée basse', matchFixed: true } });
  const file = await exported('json');
  await db().book.deleteMany();
  const book = await addBook({ title: 'Low Tide', author: 'Ian Perl' });

  const other = await addReader();
  const { id } = await importHistory(other.id, file);
  expect(await readPreferences(other.id)).toMatchObject({ rules: { max_pages: 300 }, favoriteBookIds: [book.id] });
  expect(await shelfOf(other.id)).toContainEqual(expect.objectContaining({ title: 'Marée basse', bookId: book.id }));
  await undoImport(other.id, id!);
  expect(await readPreferences(other.id)).toEqual(DEFAULT_PREFERENCES);
});
