import { beforeEach, describe, expect, it } from 'vitest';
import * as queue from '@/app/api/admin/requests/route';
import * as shelves from '@/app/api/shelves/route';
import { cancelRequest } from '@/server/core/requests/own-requests';
import { requestQuota, weeklyQuota } from '@/server/core/requests/quota';
import { changeEntry, requestBook, shelveBook } from '@/server/core/shelves/change';
import { mergeBooks } from '@/server/core/sources/merge';
import { changeDecision } from '@/server/features/deck/change-decision';
import { dealNewRound, loadDeck } from '@/server/features/deck/load-deck';
import { updatePreferences } from '@/server/features/deck/preferences';
import { swipeCard } from '@/server/features/deck/swipe';
import { listSwipes } from '@/server/features/deck/swipe-history';
import { undoSwipe } from '@/server/features/deck/undo';
import { db } from '@/server/platform/db/client';
import { callRoute } from '../call-route';
import { addBook, addBooks, addReader } from '../database/rows';
import { DECISIONS, entryFor, importBook, requestFor, setHeld, swipeBook } from './actions';

let admin: Awaited<ReturnType<typeof addReader>>;
let ana: typeof admin;
let book: Awaited<ReturnType<typeof addBook>>;
const entry = () => entryFor(ana.id, book.id);
const request = () => requestFor(ana.id, book.id);

beforeEach(async () => {
  admin = await addReader({ isAdmin: true });
  ana = await addReader();
  book = await addBook({ title: 'Salt Road', author: 'Ida Venn' });
  await addBooks(5);
});

describe('a book that was read', () => {
  it('stays read, and is not dealt, when a reject made offline arrives after its import', async () => {
    const card = (await loadDeck(ana.id)).recommendations.find(({ bookId }) => bookId === book.id)!;
    await importBook(ana.id, book, 'read', 5);
    const { notice } = await swipeCard(ana.id, { recommendationId: card.id, action: 'left' });
    expect(notice).toBe('“Salt Road” stays on your Read shelf.');
    expect(await entry()).toMatchObject({ status: 'read', rating: 5 });
    expect((await dealNewRound(ana.id)).recommendations.map(({ bookId }) => bookId)).not.toContain(book.id);
  });

  it('stays read through a request, a move to Read, an undo and a reject', async () => {
    await swipeBook(ana.id, book.id, DECISIONS.request);
    await changeEntry(ana.id, (await entry())!.id, { status: 'read' });
    const { recommendation } = await undoSwipe(ana.id, {});
    await swipeCard(ana.id, { recommendationId: recommendation.id, action: 'left' });
    expect(await entry()).toMatchObject({ status: 'read' });
  });

  it('comes back with the undo of a reject that 1.0.0 wrote over it', async () => {
    await swipeBook(ana.id, book.id, DECISIONS.reject);
    await db().shelfEntry.updateMany({ data: { rating: 5 } });
    await db().swipe.updateMany({ data: { previousEntry: { status: 'read', rating: 5, liked: false } } });
    await undoSwipe(ana.id, {});
    expect(await entry()).toMatchObject({ status: 'read', rating: 5 });
  });
});

describe('a request', () => {
  it.each(['reject', 'like', 'rate'] as const)(
    'is withdrawn by a %s from want-to-read, and restored by its undo',
    async (name) => {
      await weeklyQuota.set(1);
      await requestBook(ana.id, book.id);
      const before = await request();
      await updatePreferences(ana, { dealFrom: 'want' });
      const [card] = (await loadDeck(ana.id)).recommendations;

      const swiped = await swipeCard(ana.id, { recommendationId: card!.id, ...DECISIONS[name] });
      expect(swiped).toMatchObject({ notice: 'Your request for “Salt Road” is withdrawn.', requestsLeft: 1 });
      expect(await request()).toBeNull();
      expect((await undoSwipe(ana.id, {})).requestsLeft).toBe(0);
      expect(await request()).toEqual(before);
      expect(await requestQuota(ana.id)).toEqual({ limit: 1, left: 0 });
    },
  );

  it('shows as cancelled in the history and on the pile, from where it can be made again', async () => {
    const { swipeId } = await swipeBook(ana.id, book.id, DECISIONS.request);
    await cancelRequest(ana.id, (await request())!.id);
    expect((await listSwipes(ana.id, { limit: 9 })).swipes).toMatchObject([{ isCancelled: true }]);
    expect((await listSwipes(ana.id, { limit: 9, outcome: 'requested' })).total).toBe(0);
    expect((await loadDeck(ana.id)).round.swiped).toMatchObject([{ isCancelled: true }]);

    await changeDecision(ana.id, swipeId, DECISIONS.request);
    expect(await request()).toMatchObject({ status: 'pending' });
    expect((await listSwipes(ana.id, { limit: 9, outcome: 'requested' })).swipes).toMatchObject([
      { isCancelled: false },
    ]);
  });

  it('is not decided from a page that is out of date', async () => {
    const decide = (body: object) => callRoute(queue.PATCH, { token: admin.token, method: 'PATCH', body });
    const [{ id }, other] = [await requestBook(ana.id, book.id), await requestBook(ana.id, (await addBook()).id)];
    await setHeld(book.id, true);
    for (const status of ['approved', 'declined']) {
      expect(await decide({ ids: [id], status })).toMatchObject({ status: 409, body: { code: 'stale_request' } });
    }
    expect((await decide({ ids: [id, other.id], status: 'declined' })).body).toEqual({ changed: 1, stale: 1 });
    expect((await decide({ ids: [other.id], status: 'approved', from: 'pending' })).status).toBe(409);
    expect(await request()).toMatchObject({ status: 'available' });
  });

  it('stays available with no library when the admin marked it so', async () => {
    const { id } = await requestBook(ana.id, book.id);
    await callRoute(queue.PATCH, { token: admin.token, method: 'PATCH', body: { ids: [id], status: 'available' } });
    await setHeld(book.id, false);
    expect(await request()).toMatchObject({ status: 'available' });
  });

  it("is available as soon as a library's copy is merged into its book", async () => {
    await requestBook(ana.id, book.id);
    const copy = await addBook();
    await setHeld(copy.id, true);
    await mergeBooks({ duplicateId: copy.id, keptId: book.id });
    expect(await request()).toMatchObject({ status: 'available', isNews: true });
  });
});

describe('fixing a match onto a book that is shelved', () => {
  it("keeps this entry's rating and dates", async () => {
    const other = await shelveBook(ana.id, { bookId: book.id, status: 'read', rating: 2 });
    await changeEntry(ana.id, other.id, { dateRead: '2024-05-05' });
    const facts = { rating: 5, dateRead: new Date('2020-01-02'), addedAt: new Date('2025-03-04') };
    const data = { readerId: ana.id, title: 'Salzweg', author: 'Ida Venn', status: 'read', ...facts } as const;
    const { id } = await db().shelfEntry.create({ data });

    const { body } = await callRoute(shelves.GET, { token: ana.token, query: { bookIds: `${book.id},unshelved` } });
    expect(body.entries).toMatchObject([{ id: other.id }]);
    await changeEntry(ana.id, id, { bookId: book.id });
    expect(await db().shelfEntry.findMany()).toMatchObject([{ id, bookId: book.id, ...facts }]);
  });
});
