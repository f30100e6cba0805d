import { beforeEach, expect, it } from 'vitest';
import type { NewEntry } from '@/contracts/shelves';
import { shelveBook } from '@/server/core/shelves/change';
import { setUpNext } from '@/server/core/shelves/up-next';
import { addBook, addBooks, addReader } from '@test/database/rows';
import { nextBookAfter } from './next-book';

let readerId: string;
let volumes: string[];

beforeEach(async () => {
  readerId = (await addReader()).id;
  const books = await addBooks(3, (at) => ({
    title: `Tides ${at + 1}`,
    author: 'Mira Voss',
    seriesName: 'Tides',
    seriesPosition: at + 1,
  }));
  volumes = books.map(({ id }) => id);
});

async function offerAfter(entry: NewEntry): Promise<string | null> {
  const { next } = await nextBookAfter(readerId, (await shelveBook(readerId, entry)).id);
  return next && `${next.from}: ${next.book.title}`;
}

it('offers the next volume after one that was finished and not disliked', async () => {
  const bookId = volumes[0];
  expect(await offerAfter({ bookId, status: 'dnf' })).toBeNull();
  expect(await offerAfter({ bookId, status: 'read' })).toBe('series: Tides 2');
  expect(await offerAfter({ bookId, status: 'read', rating: 2 })).toBeNull();
  expect(await offerAfter({ bookId: volumes[2], status: 'read', rating: 5 })).toBeNull();
});

it.each([
  ['want', 'series: Tides 2'],
  ['reading', null],
  ['passed', null],
] as const)('with that volume on %s, offers %s', async (status, offer) => {
  await shelveBook(readerId, { bookId: volumes[1], status });
  expect(await offerAfter({ bookId: volumes[0], status: 'read', rating: 5 })).toBe(offer);
});

it('offers the head of Up next when the series gives nothing', async () => {
  const books = [await addBook({ title: 'Second' }), await addBook({ title: 'First' })];
  const entries = await Promise.all(books.map(({ id }) => shelveBook(readerId, { bookId: id, status: 'want' })));
  await setUpNext(readerId, entries.map(({ id }) => id).reverse());
  expect(await offerAfter({ bookId: volumes[0], status: 'dnf' })).toBe('up-next: First');
  expect(await offerAfter({ bookId: volumes[0], status: 'read' })).toBe('series: Tides 2');
});

it('follows a series of the reader’s own books', async () => {
  await shelveBook(readerId, { title: 'Ash (Embers, #2)', author: 'Ian Perl', status: 'want' });
  expect(await offerAfter({ title: 'Spark (Embers, #1)', author: 'Ian Perl', status: 'read' })).toBe('series: Ash');
});
