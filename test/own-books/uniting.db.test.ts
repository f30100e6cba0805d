import { expect, it } from 'vitest';
import type { Card } from '@/contracts/deck';
import { entryIdIn } from '@/contracts/own-books';
import { loadSource } from '@/server/core/sources/loading/load-source';
import { db } from '@/server/platform/db/client';
import { addBook } from '../database/rows';
import { newReader } from './reader';

type Reader = Awaited<ReturnType<typeof newReader>>;

const NAME = { title: 'Salt Road', author: 'Ida Venn' };
const OTHER_NAME = { title: 'Sea Lane', author: 'Ida Venn' };

async function change(reader: Reader, id: string, body: object): Promise<string> {
  return (await reader.get('PATCH /api/shelves/[id]', { params: { id: entryIdIn(id) }, body })).bookId;
}

/** Each resolves to the id of the catalogue's book. */
const WAYS: Record<string, (reader: Reader, id: string) => Promise<string>> = {
  'a source brings it': async () =>
    (await loadSource({ id: 'starter', books: [{ key: 'a', ...NAME }] })).bookIds.get('a')!,
  'it is typed into the database': async (reader) => {
    const { id } = await addBook(NAME);
    await reader.shelves();
    return id;
  },
  'the reader fixes the match': async (reader, id) => change(reader, id, { bookId: (await addBook(OTHER_NAME)).id }),
  'the reader renames it': async (reader, id) => addBook(OTHER_NAME).then(() => change(reader, id, OTHER_NAME)),
  'an import gives its number': async (reader) => {
    const { id } = await addBook(OTHER_NAME);
    await db().bookIdentifier.create({ data: { kind: 'goodreads', value: '77', bookId: id } });
    await reader.get('POST /api/imports', {
      body: 'Book Id,Title,Author,Exclusive Shelf\n77,Salt Road,Ida Venn,to-read',
    });
    return id;
  },
};

it.each(Object.keys(WAYS))('loses nothing when %s', async (way) => {
  const [ana, ben] = [await newReader(), await newReader()];
  const id = await ana.add(NAME.title, NAME.author);
  await ana.swipe((await ana.wantDeck()).recommendations[0]!, 'right');
  await ana.get('PATCH /api/bookdate/preferences', { body: { favoriteBookIds: [id] } });
  const params = { code: (await ana.get('POST /api/dates', { body: {} })).code };
  await ben.get('POST /api/dates/[code]/join', { params, body: {} });
  await ana.get('POST /api/dates/[code]/nominations', { params, body: { bookId: id } });
  const [{ id: cardId }] = (await ben.get('GET /api/dates/[code]', { params })).cards as [Card];
  for (const member of [ana, ben])
    await member.get('POST /api/dates/[code]/swipe', { params, body: { cardId, action: 'right' } });

  const bookId = await WAYS[way]!(ana, id);

  expect(await db().book.count({ where: { source: 'own' } })).toBe(0);
  expect(await ana.shelves()).toMatchObject([{ bookId, ownBook: null, status: 'want' }]);
  expect((await ana.get('GET /api/requests')).requests).toMatchObject([{ bookId, status: 'pending' }]);
  expect((await ana.get('GET /api/bookdate/swipe')).swipes).toMatchObject([{ book: { id: bookId } }]);
  expect((await ana.get('GET /api/bookdate/preferences')).favoriteBookIds).toEqual([bookId]);
  expect((await ben.get('GET /api/dates/[code]', { params })).matches).toMatchObject([{ id: bookId }]);
  expect((await ana.get('GET /api/books/[id]', { params: { id } })).book.id).toBe(bookId);
  expect((await ana.get('POST /api/bookdate/swipe/undo', { body: {} })).recommendation.bookId).toBe(bookId);
  expect([await db().request.count(), await db().shelfEntry.count()]).toEqual([0, 1]);
});

it('lets a card that was on screen be swiped, and joins it to an entry that the reader already had', async () => {
  const ana = await newReader();
  await ana.add(NAME.title, NAME.author);
  const [card] = (await ana.wantDeck()).recommendations;
  const { id: bookId } = await addBook(NAME);
  await db().shelfEntry.create({ data: { readerId: ana.id, bookId, ...OTHER_NAME, status: 'want', review: 'Mine.' } });
  expect(await ana.shelves()).toHaveLength(1);

  await ana.swipe(card!, 'right');
  expect(await ana.shelves({ shelf: 'requested' })).toMatchObject([{ bookId, review: 'Mine.' }]);
});
