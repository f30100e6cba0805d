import { expect, it } from 'vitest';
import { POST as swipe } from '@/app/api/bookdate/swipe/route';
import { readPreferences } from '@/server/core/reader/preferences';
import { shelveBook } from '@/server/core/shelves/change';
import { loadDeck } from '@/server/features/deck/load-deck';
import { callRoute } from '@test/call-route';
import { addBook, addBooks, addReader } from '@test/database/rows';
import { loadBookPage } from './book-page';
import { changeLeaning, loadTasteSummary } from './taste';

it('counts the books behind each facet, and shows a leaning beside it', async () => {
  const reader = await addReader();
  const books = await addBooks(3, () => ({ author: 'Mira Voss', tags: ['horror'], pages: 200, year: 1994 }));
  for (const [at, rating] of [5, 4, 1].entries())
    await shelveBook(reader.id, { bookId: books[at]!.id, status: 'read', rating });
  await changeLeaning(reader.id, { facet: 'decade:1990', leaning: 'less' });

  const { books: counted, charts } = await loadTasteSummary(reader.id);
  expect(counted).toBe(3);
  expect([charts.genres[0], charts.authors[0], charts.lengths[0], charts.decades[0]]).toMatchObject([
    { facet: 'tag:horror', drawnTo: 2, putOff: 1, leaning: null },
    { facet: 'author:Mira Voss', drawnTo: 2 },
    { facet: 'length:short', drawnTo: 2 },
    { label: '1990s', leaning: 'less' },
  ]);
});

it('says how the books found in the deck turned out, beside the reader’s others', async () => {
  const { id, token } = await addReader();
  const [imported, ...others] = await addBooks(8);
  await shelveBook(id, { bookId: imported!.id, status: 'read', rating: 2 });
  const cards = (await loadDeck(id)).recommendations;
  expect(cards).toHaveLength(others.length);
  // The third was on a shelf before its swipe.
  await shelveBook(id, { bookId: cards[2]!.bookId, status: 'want' });
  const decisions = [{ markedAsKnown: true, rating: 3 }, { action: 'left' }, {}, {}, {}, {}, {}];
  for (const [at, decision] of decisions.entries())
    await callRoute(swipe, { token, body: { recommendationId: cards[at]!.id, action: 'right', ...decision } });
  const ends = [
    ['read', 4],
    ['read', 5],
    ['read', null],
    ['dnf', 2],
  ] as const;
  for (const [at, [status, rating]] of ends.entries())
    await shelveBook(id, { bookId: cards[at + 2]!.bookId, status, rating });

  expect((await loadTasteSummary(id)).picks).toEqual({
    ...{ read: 2, reading: 0, dnf: 1, want: 1 },
    ratings: { count: 2, average: 3.5 },
    otherRatings: { count: 3, average: 3 },
  });
});

it('keeps leanings set at the same moment, clears one, and refuses an unknown one', async () => {
  const { id } = await addReader();
  await Promise.all(
    ['tag:horror', 'tag:cosy', 'length:long'].map((facet) => changeLeaning(id, { facet, leaning: 'more' })),
  );
  await changeLeaning(id, { facet: 'tag:cosy', leaning: null });
  await expect(changeLeaning(id, { facet: 'tag:zeppelins', leaning: 'more' })).rejects.toMatchObject({ status: 400 });
  expect((await readPreferences(id)).leanings).toEqual({ 'tag:horror': 'more', 'length:long': 'more' });
});

it("explains a book by the reader's own history and nobody else's", async () => {
  const [reader, other] = [await addReader(), await addReader()];
  const series = await addBooks(3, (at) => ({
    author: 'Mira Voss',
    seriesName: 'Tides',
    seriesPosition: 3 - at,
    tags: ['fantasy'],
  }));
  const alike = await addBook({ tags: ['fantasy'] });
  await shelveBook(reader.id, { bookId: series[2]!.id, status: 'read', rating: 5 });

  const page = (await loadBookPage(reader.id, series[1]!.id))!;
  expect(page.why).toMatchObject({ reason: `Next in the series: you loved ${series[2]!.title}` });
  expect(page.series.map(({ book, standing }) => [book.series!.position, standing])).toEqual([
    [1, 'read'],
    [2, 'next'],
    [3, null],
  ]);
  expect(page.similar.map(({ id }) => id)).toEqual([alike.id]);
  expect((await loadBookPage(other.id, series[1]!.id))!.why).toBeNull();
});

it('has no page for an unknown book, nor for a hidden one', async () => {
  const [reader, hidden] = [await addReader(), await addBook({ hidden: true })];
  expect([await loadBookPage(reader.id, 'nothing'), await loadBookPage(reader.id, hidden.id)]).toEqual([null, null]);
});
