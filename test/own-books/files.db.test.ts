import { expect, it } from 'vitest';
import { fillOwnBooks } from '@/server/core/shelves/write';
import { db } from '@/server/platform/db/client';
import { newReader, titlesIn } from './reader';

const GOODREADS = `Book Id,Title,Author,Additional Authors,My Rating,Average Rating,Number of Pages,Year Published,Original Publication Year,Exclusive Shelf
7,"Salt Road (Tides, #1)",Ida Venn,Tom Ash,0,4.12,312,2011,1999,to-read
8,Neap,Una Bell,,0,3.5,90,2020,,to-read`;

const STORYGRAPH = `Title,Authors,Contributors,ISBN/UID,Format,Read Status,Date Added,Last Date Read,Dates Read,Read Count,Moods,Pace,Star Rating,Review,Tags
Low Tide,"Ida Venn, Tom Ash",,,paperback,to-read,2024/01/02,,,0,"funny, dark",fast,,,`;

const SALT_ROAD = { pages: 312, year: 1999, rating: 4.12, authors: ['Ida Venn', 'Tom Ash'], series: { name: 'Tides' } };

async function readerWith(file: string) {
  const reader = await newReader();
  const report = await reader.get('POST /api/imports', { body: file });
  const entry = async (title: string) => (await reader.shelves({ q: title }))[0]!;
  const exported = async (format: string) =>
    (await reader.ask('GET /api/export', { query: { format } })).response.text();
  return { ...reader, report, entry, exported };
}

it('keeps what an export says of a book, and still calls it unmatched', async () => {
  const ana = await readerWith(GOODREADS);
  await ana.get('POST /api/imports', { body: STORYGRAPH });
  expect(ana.report).toMatchObject({ matched: 0, unmatched: 2, entries: [{ bookId: null }, { bookId: null }] });

  const cards = new Map((await ana.wantDeck()).recommendations.map((card) => [card.title, card]));
  expect(cards.get('Salt Road')).toMatchObject(SALT_ROAD);
  expect(cards.get('Neap')).toMatchObject({ year: 2020 });
  expect(cards.get('Low Tide')).toMatchObject({
    coAuthors: ['Tom Ash'],
    tags: expect.arrayContaining(['funny', 'dark', 'fast-paced']),
  });
  expect((await ana.search('tom ash')).sort()).toEqual(['Low Tide', 'Salt Road']);
  expect(await ana.get('POST /api/imports', { body: GOODREADS })).toMatchObject({ id: null, added: 0, updated: 0 });
  expect((await (await readerWith(await ana.exported('csv'))).entry('Salt Road')).ownBook).toMatchObject(SALT_ROAD);
});

it('makes a book of an entry as 1.0.0 stored it', async () => {
  const ana = await newReader();
  const lastImported = {
    goodreads: { status: 'want', rating: null, dateRead: null, year: 1999, coAuthors: ['Tom Ash'] },
  };
  await db().shelfEntry.create({
    data: { readerId: ana.id, title: 'Salt Road', author: '', status: 'want', lastImported },
  });

  const [card] = (await ana.wantDeck()).recommendations;
  expect(card).toMatchObject({ title: 'Salt Road', year: 1999, authors: ['Tom Ash'] });
  await ana.swipe(card!, 'right');
  expect(await ana.shelves({ shelf: 'requested' })).toHaveLength(1);
});

it('restores own books with their facts, swipes, requests and favourites, once', async () => {
  const ana = await readerWith(GOODREADS);
  const { id: entryId } = await ana.entry('Salt Road');
  await fillOwnBooks(ana.id, [{ entryId, title: 'Salt Road', facts: { description: 'A road.', pages: 1 } }]);
  await ana.swipe(
    (await ana.wantDeck()).recommendations.find(({ title }) => title === 'Salt Road')!,
    'right',
  );
  await ana.get('PATCH /api/bookdate/preferences', {
    body: { favoriteBookIds: [(await ana.entry('Neap')).ownBook!.id] },
  });
  const file = await ana.exported('json');

  const ben = await readerWith(file);
  expect(ben.report).toMatchObject({ swipes: 1, requests: 1, warnings: [] });
  const book = (await ben.entry('Salt Road')).ownBook!;
  expect(book).toMatchObject({ ...SALT_ROAD, description: 'A road.' });
  expect((await ben.get('GET /api/requests')).requests).toMatchObject([{ bookId: book.id }]);
  expect((await ben.get('GET /api/bookdate/preferences')).favoriteBookIds).toEqual([
    (await ben.entry('Neap')).ownBook!.id,
  ]);
  for (const reader of [ana, ben])
    expect(await reader.get('POST /api/imports', { body: file })).toMatchObject({ added: 0, swipes: 0, requests: 0 });
});

it('leaves out a saved fact that is not valid, and any cover but Open Library’s', async () => {
  const facts = { pages: -3, year: 1999, description: 'A\u0000 road.', coverUrl: 'https://covers.example/1.jpg' };
  const entries = [{ title: 'Salt Road', author: 'Ida Venn', status: 'want', own: { id: 'own~1', facts } }];
  const ana = await readerWith(JSON.stringify({ bookdate: 1, entries }));
  expect(JSON.parse(await ana.exported('json')).entries[0].own.facts).toEqual({ year: 1999, description: 'A road.' });
});

it('knows a renamed book when its file is imported again, and after it is removed', async () => {
  const ana = await readerWith(GOODREADS);
  const params = { id: (await ana.entry('Neap')).id };
  await ana.get('PATCH /api/shelves/[id]', {
    params,
    body: { title: 'Spring Tide (Moons, #1)', author: 'U. K. Bellamy' },
  });
  await ana.get('POST /api/imports', { body: GOODREADS });
  expect(titlesIn(await ana.wantDeck()).sort()).toEqual(['Salt Road', 'Spring Tide']);

  await ana.ask('DELETE /api/shelves/[id]', { params });
  expect(await ana.get('POST /api/imports', { body: GOODREADS })).toMatchObject({ added: 0 });
});

it('deals a book once its reader takes it out of a series, and importing again does not put it back', async () => {
  const file = GOODREADS.replace('#1', '#3');
  const ana = await readerWith(file);
  expect(titlesIn(await ana.wantDeck())).toEqual(['Neap']);
  const params = { id: (await ana.entry('Salt Road')).id };
  await ana.get('PATCH /api/shelves/[id]', { params, body: { series: null } });
  expect(await ana.get('POST /api/imports', { body: file })).toMatchObject({ added: 0, updated: 0 });
  expect(titlesIn(await ana.wantDeck()).sort()).toEqual(['Neap', 'Salt Road']);
});

it('keeps a requested book when its import is undone', async () => {
  const ana = await readerWith(GOODREADS);
  await ana.get('POST /api/requests', { body: { bookId: (await ana.entry('Neap')).ownBook!.id } });
  await ana.get('DELETE /api/imports/[id]', { params: { id: ana.report.id } });
  expect(await ana.shelves()).toMatchObject([{ title: 'Neap' }]);
});
