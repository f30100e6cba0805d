/** Swipes, undo, edits, imports, syncs and merges in any order, held to the tables that the manual gives. */
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { SHELF_STATUSES } from '@/contracts/history';
import { requestStatusSchema } from '@/contracts/requests';
import { loadTaste } from '@/server/core/reader/taste';
import { decideRequests } from '@/server/core/requests/decide';
import { cancelRequest } from '@/server/core/requests/own-requests';
import { requestBook, shelveBook } from '@/server/core/shelves/change';
import { addToUpNext } from '@/server/core/shelves/up-next';
import { upNextIds } from '@/server/core/shelves/up-next-places';
import { mergeBooks } from '@/server/core/sources/merge';
import { changeDecision } from '@/server/features/deck/change-decision';
import { listSwipes } from '@/server/features/deck/swipe-history';
import { undoSwipe } from '@/server/features/deck/undo';
import { undoImport } from '@/server/features/imports/import-history';
import { shelveListened } from '@/server/features/libraries/listened-books';
import { clearCaches } from '@/server/platform/config/per-process';
import { db } from '@/server/platform/db/client';
import { emptyDatabase } from '../database/empty';
import { addBooks, addReader } from '../database/rows';
import { DECISIONS, entryFor, importBook, requestFor, setHeld, swipeBook } from './actions';

const decision = fc.constantFrom(...(Object.keys(DECISIONS) as (keyof typeof DECISIONS)[]));
const stepOf = <Fields extends object>(
  kind: string,
  fields: { [Key in keyof Fields]: fc.Arbitrary<Fields[Key]> },
  weight = 1,
) => ({
  weight,
  arbitrary: fc.record({ kind: fc.constant(kind), book: fc.nat(), ...fields }),
});
const step = fc.oneof(
  stepOf('swipe', { decision, isUndone: fc.boolean() }, 11),
  stepOf('queue', {}, 4),
  stepOf('undo', {}, 2),
  stepOf('change', { decision }, 2),
  stepOf('edit', { status: fc.constantFrom(...SHELF_STATUSES) }, 2),
  stepOf('request', {}, 3),
  stepOf('cancel', {}),
  stepOf('decide', { status: fc.constantFrom(...requestStatusSchema.options) }, 2),
  stepOf('import', { status: fc.constantFrom('read', 'reading', 'want'), isUndone: fc.boolean() }, 2),
  stepOf('sync', { isHeld: fc.boolean() }, 2),
  stepOf('finish', {}),
  stepOf('merge', {}),
);

const isUnread = (entry) => !entry || entry.status === 'passed' || entry.status === 'want';
const isOpen = (request) => request?.status === 'pending' || request?.status === 'approved';
const ASKED = {
  reject: 'passed',
  request: 'want',
  like: 'read',
  rate: 'read',
  save: 'want',
  next: 'want',
  start: 'reading',
};

async function play(steps): Promise<void> {
  await emptyDatabase();
  await addReader({ isAdmin: true });
  const { id: readerId } = await addReader();
  const books = await addBooks(3);
  const { id: connectionId } = await db().connection.create({ data: { kind: 'audiobookshelf', name: 'Attic' } });
  await db().libraryLink.create({ data: { readerId, connectionId, secret: '', username: 'ana' } });
  const everything = async () => ({
    entries: await db().shelfEntry.findMany({ orderBy: { id: 'asc' } }),
    requests: await db().request.findMany({ orderBy: { id: 'asc' }, omit: { isNews: true } }),
    upNext: await upNextIds(readerId),
  });

  for (const [at, { kind, ...given }] of steps.entries()) {
    const book = books[given.book % books.length]!;
    const now = async () => [await entryFor(readerId, book.id), await requestFor(readerId, book.id)] as const;
    const [entry, request] = await now();
    const before = await everything();
    const swipe = await db().swipe.findFirst({
      where: { bookId: book.id, undoneAt: null },
      orderBy: { sequence: 'desc' },
    });

    if (kind === 'swipe') {
      const { notice } = await swipeBook(readerId, book.id, DECISIONS[given.decision]);
      const asked = ASKED[given.decision];
      const isRestarted = asked === 'reading' && entry?.status === 'dnf';
      const isKept = asked !== undefined && asked !== 'read' && !isUnread(entry) && !isRestarted;
      const isWithdrawn = (asked === 'passed' || asked === 'read') && isUnread(entry) && isOpen(request);
      const [entryNow, requestNow] = await now();
      if (isKept || !asked) expect(entryNow).toEqual(entry);
      else
        expect(entryNow).toMatchObject({
          status: asked,
          rating: given.decision === 'rate' ? 2 : (entry?.rating ?? null),
        });
      expect(Boolean(notice)).toBe(isKept || isWithdrawn);
      if (given.decision === 'next' && !isKept) expect((await upNextIds(readerId))[0]).toBe(entryNow!.id);
      if (given.decision === 'request' && !request) expect(requestNow).not.toBeNull();
      else expect(requestNow).toEqual(isWithdrawn ? null : request);
      if (given.isUndone) {
        await undoSwipe(readerId, {});
        expect(await everything()).toEqual(before);
      }
    } else if (kind === 'undo' && swipe) {
      await undoSwipe(readerId, { swipeId: swipe.id });
      // An undo takes back only what its own swipe could have written.
      const written = swipe.markedAsKnown
        ? 'read'
        : swipe.intent
          ? ASKED[swipe.intent]
          : { left: 'passed', right: 'want' }[swipe.action];
      if (entry?.status !== written) expect((await now())[0]).toEqual(entry);
    } else if (kind === 'change' && swipe) {
      const wanted = { markedAsKnown: false, rating: null, intent: null, ...DECISIONS[given.decision] };
      const isSame = Object.entries(wanted).every(([field, value]) => swipe[field] === value);
      await changeDecision(readerId, swipe.id, wanted);
      if (!isSame && ASKED[given.decision]) expect((await now())[0]?.status).toBe(ASKED[given.decision]);
    } else if (kind === 'queue') {
      await addToUpNext(readerId, (await shelveBook(readerId, { bookId: book.id, status: 'want' })).id);
    } else if (kind === 'edit') {
      await shelveBook(readerId, { bookId: book.id, status: given.status });
      expect(await now()).toMatchObject([{ status: given.status }, request]);
    } else if (kind === 'request') {
      await requestBook(readerId, book.id);
      const status = entry?.status === 'read' || entry?.status === 'reading' ? entry.status : 'want';
      expect(await now()).toMatchObject([{ status }, request ?? { bookId: book.id }]);
    } else if (kind === 'cancel' && request) {
      await cancelRequest(readerId, request.id);
      expect(await now()).toEqual([entry, null]);
    } else if (kind === 'decide' && request) {
      const isStale = request.status === 'available' && ['approved', 'declined'].includes(given.status);
      const decided = decideRequests({ ids: [request.id], status: given.status });
      await (isStale ? expect(decided).rejects.toMatchObject({ status: 409 }) : decided);
      expect((await now())[1]?.status).toBe(isStale ? 'available' : given.status);
      // The sweep would do this within minutes.
      await setHeld(book.id, (await db().holding.count({ where: { bookId: book.id } })) > 0);
    } else if (kind === 'import') {
      const { id } = await importBook(readerId, book, given.status, given.status === 'read' ? 5 : 0);
      if (!entry) expect((await now())[0]?.status).toBe(given.status);
      expect((await now())[1]).toEqual(request);
      if (id && given.isUndone) {
        await undoImport(readerId, id);
        expect(await everything()).toEqual(before);
      }
    } else if (kind === 'sync') {
      await setHeld(book.id, given.isHeld);
      const hasLeft = !given.isHeld && request?.status === 'available' && request.byLibrary;
      const status = given.isHeld && isOpen(request) ? 'available' : hasLeft ? 'approved' : request?.status;
      expect((await now())[1]?.status).toBe(status);
    } else if (kind === 'finish') {
      await setHeld(book.id, true);
      await db().holding.updateMany({ where: { bookId: book.id }, data: { connectionId, key: `copy ${at}` } });
      const finished = [{ key: `copy ${at}`, finishedAt: new Date('2024-03-02') }];
      await shelveListened(readerId, connectionId, { username: 'wren', finished, begun: [] });
      const dateRead = entry?.dateRead ?? new Date('2024-03-02');
      expect((await now())[0]).toMatchObject({ status: 'read', rating: entry?.rating ?? null, dateRead });
    } else if (kind === 'merge' && books.length > 1) {
      const [gone] = books.splice((books.indexOf(book) + 1) % books.length, 1);
      const [otherEntry, otherRequest] = [await entryFor(readerId, gone!.id), await requestFor(readerId, gone!.id)];
      await mergeBooks({ duplicateId: gone!.id, keptId: book.id });
      const [entryNow, requestNow] = await now();
      expect([Boolean(entryNow), Boolean(requestNow)]).toEqual([
        Boolean(entry ?? otherEntry),
        Boolean(request ?? otherRequest),
      ]);
      if (entry?.status === 'read' || otherEntry?.status === 'read') expect(entryNow?.status).toBe('read');
    }
    await expectSound(readerId);
  }

  const remembered = await loadTaste(readerId);
  clearCaches();
  expect(await loadTaste(readerId)).toEqual(remembered);
}

async function expectSound(readerId: string): Promise<void> {
  const requests = await db().request.findMany({
    include: { book: { include: { holdings: true, shelfEntries: true } } },
  });
  for (const { book, ...request } of requests) {
    expect(book.shelfEntries, 'a requested book is on a shelf').toHaveLength(1);
    if (book.holdings.length > 0) expect(isOpen(request), 'a held book is waited for').toBe(false);
    else expect(request.status === 'available' && request.byLibrary, 'available with no copy').toBe(false);
  }
  expect(await db().upNextPlace.count({ where: { entry: { status: { not: 'want' } } } }), 'unwanted in Up next').toBe(
    0,
  );
  for (const { action, markedAsKnown, intent, isCancelled, book } of (await listSwipes(readerId, { limit: 100 }))
    .swipes) {
    expect(isCancelled).toBe(
      action === 'right' && !markedAsKnown && !intent && !requests.some(({ bookId }) => bookId === book.id),
    );
  }
}

it('keeps shelves and requests right, whatever happens in whatever order', () =>
  fc.assert(fc.asyncProperty(fc.array(step, { minLength: 12, maxLength: 24 }), play), {
    seed: 20261225,
    numRuns: 16,
    endOnFailure: true,
  }));
