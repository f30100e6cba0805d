import { parse } from 'csv-parse/sync';
import { beforeEach, describe, expect, it } from 'vitest';
import type { Decision } from '@/contracts/deck';
import { DEFAULT_PREFERENCES } from '@/contracts/preferences';
import { shelfQuerySchema } from '@/contracts/shelves';
import { readPreferences, writePreferences } from '@/server/core/reader/preferences';
import { loadTaste } from '@/server/core/reader/taste';
import { decideRequests } from '@/server/core/requests/decide';
import { listRequests } from '@/server/core/requests/list';
import { weeklyQuota } from '@/server/core/requests/quota';
import { listShelf } from '@/server/core/shelves/list';
import { changeDecision } from '@/server/features/deck/change-decision';
import { loadDeck } from '@/server/features/deck/load-deck';
import { swipeCard } from '@/server/features/deck/swipe';
import { listSwipes } from '@/server/features/deck/swipe-history';
import { undoSwipe } from '@/server/features/deck/undo';
import { importHistory, undoImport } from '@/server/features/imports/import-history';
import { db } from '@/server/platform/db/client';
import { addBook, addBooks, addReader } from '@test/database/rows';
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
/** Each account has its own books under ids of its own. */
const withoutOwnIds = (value: unknown): unknown => JSON.parse(JSON.stringify(value).replace(/own~[\w-]+/g, 'own'));
const shelfOf = async (readerId: string) =>
  withoutOwnIds(
    (await listShelf(readerId, shelfQuerySchema.parse({ sort: 'author' }))).entries.map(({ id, ...entry }) => entry),
  );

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

describe('swipes and requests', () => {
  const DECISIONS: Decision[] = [
    { action: 'left' },
    { action: 'up' },
    { action: 'right', markedAsKnown: true, rating: 3.5 },
    { action: 'right' },
    { action: 'right' },
    { action: 'right' },
  ];
  let file: Buffer;
  let other: typeof reader;

  async function swipeTop(readerId: string, decision: Decision) {
    const [card] = (await loadDeck(readerId)).recommendations;
    return swipeCard(readerId, { ...decision, recommendationId: card!.id });
  }
  const swipesOf = async (readerId: string) =>
    (await listSwipes(readerId, { limit: 1000 })).swipes.map(({ id, ...swipe }) => swipe);
  const requestsOf = async (readerId: string) =>
    (await listRequests({ readerId })).map(({ bookId, status, note, createdAt }) => ({
      bookId,
      status,
      note,
      createdAt,
    }));

  beforeEach(async () => {
    await addBooks(12);
    other = await addReader();
    for (const decision of DECISIONS) await swipeTop(reader.id, decision);
    const [, , oldest] = await listRequests({ readerId: reader.id });
    await decideRequests({ ids: [oldest!.id], status: 'declined', note: 'Out of print' });
    file = await exported('json');
  });

  it('come back once, with the same taste, and go with an undo', async () => {
    expect(await importHistory(other.id, file, { dryRun: true })).toMatchObject({ swipes: 6, requests: 3 });
    expect(await swipesOf(other.id)).toEqual([]);
    const { id, warnings } = await importHistory(other.id, file);
    expect(warnings).toEqual([]);
    expect(await swipesOf(other.id)).toEqual(await swipesOf(reader.id));
    expect(await requestsOf(other.id)).toEqual(await requestsOf(reader.id));
    expect(withoutOwnIds((await loadTaste(other.id)).history)).toEqual(
      withoutOwnIds((await loadTaste(reader.id)).history),
    );
    expect(await loadDeck(other.id)).toMatchObject({ remaining: 6, round: { swiped: [] } });
    for (const { id: readerId } of [reader, other])
      expect(await importHistory(readerId, file)).toMatchObject({ swipes: 0, requests: 0, added: 0 });

    await undoImport(other.id, id!);
    expect([await swipesOf(other.id), await requestsOf(other.id), await shelfOf(other.id)]).toEqual([[], [], []]);
  });

  it('can be undone and changed like any other, and stay under later ones', async () => {
    const unswiped = (await loadDeck(reader.id)).recommendations[0]!;
    const card = (await loadDeck(other.id)).recommendations.find(({ bookId }) => bookId === unswiped.bookId)!;
    const own = await swipeCard(other.id, { recommendationId: card.id, action: 'up' });
    const { id } = await importHistory(other.id, file);
    const [latest, requested, ...earlier] = (await listSwipes(other.id, { limit: 10 })).swipes;
    expect(latest!.id).toBe(own.swipeId);

    expect((await undoSwipe(other.id, { swipeId: requested!.id })).recommendations[0]!.bookId).toBe(requested!.book.id);
    const where = { readerId: other.id, bookId: requested!.book.id };
    expect([await db().request.count({ where }), await db().shelfEntry.count({ where })]).toEqual([0, 0]);
    await changeDecision(other.id, earlier.at(-1)!.id, { action: 'right', markedAsKnown: true });
    await undoImport(other.id, id!);
    expect(await swipesOf(other.id)).toMatchObject([{ action: 'up' }, { markedAsKnown: true }]);
  });

  it('leave a later rating alone when the file is imported again', async () => {
    await importHistory(other.id, file);
    await db().shelfEntry.updateMany({ where: { readerId: other.id, rating: 3.5 }, data: { rating: 1 } });
    expect(await importHistory(other.id, file)).toMatchObject({ id: null, updated: 0 });
  });

  it('get no approval from the file, nor past the quota', async () => {
    await weeklyQuota.set(1);
    const edited = Buffer.from(file.toString().replaceAll('"pending"', '"approved"'));
    expect((await importHistory(other.id, edited)).warnings).toEqual([expect.stringContaining('1 open request')]);
    expect(await importHistory(other.id, edited)).toMatchObject({ requests: 0 });
    expect(await requestsOf(other.id)).toMatchObject([{ status: 'pending' }, { status: 'declined' }]);
  });

  it('span batches in order, and name what cannot come back', async () => {
    const json = JSON.parse(file.toString());
    const [first] = json.swipes;
    const times = Array.from({ length: 300 }, (_time, at) => new Date(at * 1000).toISOString());
    const swipes = [
      ...times.toReversed().map((createdAt) => ({ ...first, createdAt })),
      { ...first, rating: 4 },
      { ...first, book: { id: 'gone', title: 'Unknown Here', author: 'Ana Reyes' } },
    ];
    const { warnings } = await importHistory(other.id, Buffer.from(JSON.stringify({ ...json, swipes, dates: [{}] })));
    expect(warnings).toEqual([
      expect.stringContaining('Book dates'),
      '1 swipe could not be read, so cannot be restored.',
      'This catalogue lacks the book for 1 swipe, which cannot be restored.',
    ]);
    expect((await swipesOf(other.id)).map(({ swipedAt }) => swipedAt)).toEqual(times.toReversed());
  });
});
