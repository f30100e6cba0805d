import { expect, it } from 'vitest';
import type { Card } from '@/contracts/deck';
import { readOwnRatings } from '@/server/core/recommender/own-ratings';
import { sweepAnchors } from '@/server/core/shelves/anchors';
import { db } from '@/server/platform/db/client';
import { addBooks } from '../database/rows';
import { callerWith, newReader, titlesIn } from './reader';

type Reader = Awaited<ReturnType<typeof newReader>>;

async function household() {
  const [{ id: knownId }] = await addBooks(3);
  const [admin, ana, ben] = [await newReader({ isAdmin: true }), await newReader(), await newReader()];
  const id = await ana.add('Salt Road', 'Ida Venn', 'want', { pages: 200 });
  const [card] = (await ana.wantDeck()).recommendations;
  return { admin, ana, ben, id, knownId, card: card! };
}

async function dateOf(host: Reader, ...others: Reader[]) {
  const params = { code: (await host.get('POST /api/dates', { body: {} })).code };
  for (const other of others) await other.get('POST /api/dates/[code]/join', { params, body: {} });
  const nominate = (by: Reader, bookId: string) =>
    by.ask('POST /api/dates/[code]/nominations', { params, body: { bookId } });
  const cardFor = async (bookId: string): Promise<Card> =>
    (await host.get('GET /api/dates/[code]', { params })).deck.find((card: Card) => card.bookId === bookId);
  return { params, nominate, cardFor };
}

const pageStatus = async (reader: Reader, id: string) =>
  (await reader.ask('GET /api/books/[id]', { params: { id } })).status;

it('shows nobody else a book that has only been dealt, even by its id', async () => {
  const { admin, ana, ben, id, knownId, card } = await household();
  await ana.swipe(card, 'right', { markedAsKnown: true, rating: 5 });
  const { params, nominate } = await dateOf(ana, ben, admin);

  for (const other of [ben, admin]) {
    const replies = [
      await other.ask('GET /api/books/[id]', { params: { id } }),
      await other.ask('GET /api/requests/books/[id]', { params: { id } }),
      await other.ask('POST /api/requests', { body: { bookId: id } }),
      await other.ask('POST /api/shelves', { body: { bookId: id, status: 'want' } }),
      await other.ask('POST /api/bookdate/swipe', { body: { recommendationId: card.id, action: 'left' } }),
      await nominate(other, id),
    ];
    expect(replies.map(({ status }) => status)).toEqual(replies.map(() => 404));
    expect((await other.ask('PUT /api/bookdate/preferences', { body: { favoriteBookIds: [id] } })).status).toBe(400);
    const seen = [
      await other.search('salt road'),
      await other.deck(),
      await other.get('GET /api/onboarding/wall', { query: { chosen: id } }),
      await other.get('GET /api/dates/[code]', { params }),
      await other.get('GET /api/dates/[code]/books', { params, query: { q: 'salt road' } }),
    ];
    expect(JSON.stringify(seen)).not.toContain('Salt Road');
  }
  for (const show of ['all', 'hidden'])
    expect((await admin.get('GET /api/admin/catalogue/books', { query: { q: 'salt', show } })).books).toEqual([]);
  const merge = await admin.ask('POST /api/admin/catalogue/books/[id]/merge', {
    params: { id },
    body: { into: knownId },
  });
  expect([merge.status, (await admin.get('GET /api/health')).books]).toEqual([404, 3]);
  expect((await readOwnRatings()).keys).toEqual([]);
});

it('shows the admin, and only the admin, a requested book for as long as it is requested', async () => {
  const { admin, ana, ben, id, card } = await household();
  await ana.swipe(card, 'right');
  expect((await admin.get('GET /api/admin/requests')).rows).toMatchObject([
    { book: { title: 'Salt Road', pages: 200 } },
  ]);
  expect([await pageStatus(admin, id), await pageStatus(ben, id)]).toEqual([200, 404]);
  expect([await ben.search('salt road'), titlesIn(await ben.deck()).includes('Salt Road')]).toEqual([[], false]);

  await ana.get('POST /api/bookdate/swipe/undo', { body: {} });
  expect(await pageStatus(admin, id)).toBe(404);
});

it('shows a date its nomination, and gives each reader who shelves it a book of their own', async () => {
  const { admin, ana, ben, id } = await household();
  const cy = await newReader();
  const cysOwn = await cy.add('The Salt Road', 'Ida Venn', 'reading');
  const { params, nominate, cardFor } = await dateOf(ana, ben, cy);
  const guest = callerWith(
    (await callerWith('').get('POST /api/dates/[code]/join', { params, body: { name: 'Di' } })).token,
  );
  await nominate(ana, id);
  expect((await nominate(cy, cysOwn)).status).toBe(409);
  expect((await guest.get('GET /api/dates/[code]', { params })).cards[0]).toMatchObject({ title: 'Salt Road' });
  expect([await pageStatus(ben, id), await pageStatus(admin, id)]).toEqual([200, 404]);

  const cardId = (await cardFor(id)).id;
  await ben.get('POST /api/dates/[code]/swipe', { params, body: { cardId, action: 'right', markedAsKnown: true } });
  expect(await ben.shelves()).toMatchObject([{ status: 'read', bookId: null, ownBook: { pages: 200 } }]);
  await ben.get('POST /api/dates/[code]/swipe/undo', { params, body: {} });
  expect(await ben.shelves()).toEqual([]);

  await ana.get('POST /api/dates/[code]/winner', { params, body: { cardId } });
  await ben.get('POST /api/requests', { body: { bookId: id } });
  expect(await ben.shelves({ shelf: 'requested' })).toMatchObject([{ title: 'Salt Road', status: 'want' }]);
  expect(await cy.shelves()).toMatchObject([{ status: 'reading', ownBook: { id: cysOwn } }]);
  expect(await ana.shelves()).toMatchObject([{ status: 'want', ownBook: { id } }]);
});

it('deletes a reader’s own books with them, but for the name of a date’s winner while the date lasts', async () => {
  const { admin, ana, ben, id } = await household();
  await ana.get('POST /api/requests', { body: { bookId: await ana.add('Secret', 'Una Bell') } });
  const { params, nominate, cardFor } = await dateOf(ben, ana);
  await nominate(ana, id);
  await ben.get('POST /api/dates/[code]/winner', { params, body: { cardId: (await cardFor(id)).id } });

  await admin.ask('DELETE /api/admin/readers/[id]', { params: { id: ana.id } });
  await sweepAnchors();
  expect(await db().book.findMany({ where: { source: 'own' } })).toMatchObject([{ title: 'Salt Road' }]);
  expect((await ben.get('GET /api/dates')).dates[0].winner.title).toBe('Salt Road');
  expect(await admin.search('salt road')).toEqual([]);

  await ben.ask('DELETE /api/dates/[code]', { params });
  await sweepAnchors();
  expect(await db().book.count({ where: { source: 'own' } })).toBe(0);
  expect(await ben.shelves()).toMatchObject([{ title: 'Salt Road' }]);
});
