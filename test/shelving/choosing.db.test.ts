/** A swipe's intent, Up next, and the books that "Help me choose" starts from. */
import fc from 'fast-check';
import { beforeEach, describe, expect, it } from 'vitest';
import { deckSchema, type Card } from '@/contracts/deck';
import type { Entry } from '@/contracts/shelves';
import { contendersSchema } from '@/contracts/up-next';
import { weeklyQuota } from '@/server/core/requests/quota';
import { mergeBooks } from '@/server/core/sources/merge';
import { db } from '@/server/platform/db/client';
import { addBook, addBooks } from '../database/rows';
import { newReader, titlesIn } from '../own-books/reader';
import { DECISIONS, importBook, swipeBook } from './actions';

type Reader = Awaited<ReturnType<typeof newReader>>;

const SWIPE = 'POST /api/bookdate/swipe';
const TITLES = ['Amber', 'Birch', 'Cedar', 'Delta', 'Ember', 'Flint', 'Grove'];

let ana: Reader;

const upNext = async (reader = ana): Promise<string[]> =>
  (await reader.get('GET /api/up-next')).entries.map(({ title }: Entry) => title);
const undo = (reader = ana, swipeId?: string) => reader.get('POST /api/bookdate/undo', { body: { swipeId } });
const swipe = (card: Card, name: keyof typeof DECISIONS, reader = ana) =>
  reader.swipe(card, DECISIONS[name].action, DECISIONS[name]);

/** The last is a book of the reader's own. */
async function wantAll(queued: string[], reader = ana): Promise<Record<string, Entry>> {
  for (const title of TITLES) await reader.add(title, `Ida ${title}son`);
  const entries = Object.fromEntries((await reader.shelves()).map((entry) => [entry.title, entry]));
  await reader.get('PUT /api/up-next', { body: { entryIds: queued.map((title) => entries[title]!.id) } });
  return entries;
}

async function contenders(): Promise<string[]> {
  return contendersSchema
    .parse(await ana.get('GET /api/shelves/contenders'))
    .contenders.map(({ entry }) => entry.title);
}

beforeEach(async () => {
  await addBooks(6, (at) => ({ title: TITLES[at], author: `Ida ${TITLES[at]}son` }));
  ana = await newReader();
});

describe('an intent', () => {
  it.each([
    ['save', 'saved', ['want'], 0],
    ['next', 'next', ['want'], 1],
    ['start', 'started', ['reading'], 0],
    ['later', 'later', [], 0],
  ] as const)(
    '%s needs no quota, is stored once, and has its own outcome',
    async (intent, outcome, shelves, queued) => {
      await weeklyQuota.set(0);
      const [card] = (await ana.deck()).recommendations;
      const body = { recommendationId: card!.id, swipeId: 'one', ...DECISIONS[intent] };
      for (const swipeId of ['one', 'one', 'from another tab']) {
        const reply = await ana.get(SWIPE, { body: { ...body, swipeId } });
        expect(reply).toMatchObject({ intent, swipeId: 'one', round: { swiped: [{ intent, isCancelled: false }] } });
      }
      for (const swipeId of ['one', 'two'])
        expect((await ana.ask(SWIPE, { body: { ...body, swipeId, intent: null, dateStarted: null } })).status).toBe(
          409,
        );

      expect((await ana.shelves()).map(({ status }) => status)).toEqual(shelves);
      expect(await upNext()).toHaveLength(queued);
      expect(await db().request.count()).toBe(0);
      const history = async (outcome: string) =>
        (await ana.get('GET /api/bookdate/swipe', { query: { outcome } })).swipes;
      expect(await history(outcome)).toMatchObject([{ intent, isCancelled: false }]);
      expect([...(await history('requested')), ...(await history('rejected'))]).toEqual([]);
    },
  );

  it.each([
    [{ action: 'left', intent: 'save' }, '“save” goes with a right swipe.'],
    [{ action: 'up', intent: 'later' }, '“later” goes with a left swipe.'],
    [{ action: 'right', markedAsKnown: true, intent: 'start' }, 'without markedAsKnown'],
    [{ action: 'right', dateStarted: '2025-03-04' }, 'goes with the intent “start”'],
    [{ action: 'right', intent: 'soon' }, 'intent'],
  ])('is refused in %j', async (decision, cause) => {
    const [card] = (await ana.deck()).recommendations;
    const { status, body } = await ana.ask(SWIPE, { body: { recommendationId: card!.id, ...decision } });
    expect([status, body.error]).toEqual([400, expect.stringContaining(cause)]);
    expect(await db().swipe.count()).toBe(0);
  });

  it('of start, undone once the book is finished, says that the book stays read', async () => {
    const { id: bookId } = await addBook({ title: 'Heath' });
    await swipeBook(ana.id, bookId, DECISIONS.start);
    expect((await undo()).notice).toBeNull();
    await swipeBook(ana.id, bookId, DECISIONS.start);
    await ana.get('POST /api/shelves', { body: { bookId, status: 'read' } });
    expect((await undo()).notice).toBe('“Heath” stays on your Read shelf.');
    expect(await ana.shelves()).toMatchObject([{ status: 'read' }]);
  });

  it('of start dates the book, and its undo brings back the date before', async () => {
    const { id: bookId } = await addBook();
    await ana.get('POST /api/shelves', { body: { bookId, status: 'dnf', dateStarted: '2020-01-02' } });
    const { swipeId } = await swipeBook(ana.id, bookId, DECISIONS.start);
    expect(await ana.shelves()).toMatchObject([{ status: 'reading', dateStarted: '2025-03-04' }]);
    await ana.get('PATCH /api/bookdate/swipe/[id]', { params: { id: swipeId }, body: DECISIONS.later });
    expect(await ana.shelves()).toMatchObject([{ status: 'dnf', dateStarted: '2020-01-02' }]);
    await ana.get('PATCH /api/bookdate/swipe/[id]', { params: { id: swipeId }, body: DECISIONS.start });
    expect(await ana.shelves()).toMatchObject([{ status: 'reading', dateStarted: '2025-03-04' }]);
    await undo();
    expect(await ana.shelves()).toMatchObject([{ status: 'dnf', dateStarted: '2020-01-02' }]);
  });

  it('of later keeps the book, its request and its place, and deals it again tomorrow', async () => {
    const { Amber } = await wantAll(['Amber']);
    await ana.get('POST /api/requests', { body: { bookId: Amber!.bookId } });
    const before = await ana.shelves();
    const card = (await ana.wantDeck()).recommendations.find(({ title }) => title === 'Amber')!;
    expect((await swipe(card, 'later')).wanted).toMatchObject({ dealable: 6, postponed: 1, dismissed: 0 });
    expect([await ana.shelves(), await upNext(), await db().request.count()]).toEqual([before, ['Amber'], 1]);
    expect(await contenders()).not.toContain('Amber');

    for (const [hours, isBack] of [
      [12, false],
      [23, true],
    ] as const) {
      await db().swipe.updateMany({ data: { createdAt: new Date(Date.now() - hours * 3_600_000) } });
      expect(titlesIn(await ana.get('POST /api/bookdate/generate', { body: {} })).includes('Amber')).toBe(isBack);
    }
  });

  it('is undone exactly, in any walk through the want-to-read deck', async () => {
    const name = fc.constantFrom('next', 'next', ...(Object.keys(DECISIONS) as (keyof typeof DECISIONS)[]));
    const queue = fc.shuffledSubarray(TITLES, { minLength: 4, maxLength: 5 });
    const walk = fc.asyncProperty(queue, fc.array(name, { minLength: 7, maxLength: 7 }), async (queued, names) => {
      const reader = await newReader();
      await wantAll(queued, reader);
      await reader.wantDeck();
      const look = async () => ({
        deck: deckSchema.parse(await reader.deck()),
        shelves: await reader.shelves(),
        upNext: await upNext(reader),
      });
      const seen = [];
      for (const each of names) {
        seen.unshift(await look());
        await swipe(seen[0]!.deck.recommendations[0]!, each, reader);
      }
      for (const expected of seen) {
        await undo(reader);
        expect(await look()).toEqual(expected);
      }
    });
    await fc.assert(walk, { seed: 19, numRuns: 4, endOnFailure: true });
  });
});

describe('Up next', () => {
  const FIVE = TITLES.slice(0, 5);

  it('takes a sixth in front, names the book that made room, and brings that back on undo', async () => {
    await wantAll(FIVE);
    const { id } = await addBook({ title: 'Heath' });
    expect((await swipeBook(ana.id, id, DECISIONS.next)).notice).toContain('“Ember” made room');
    expect(await upNext()).toEqual(['Heath', ...FIVE.slice(0, 4)]);
    await undo();
    expect(await upNext()).toEqual(FIVE);
  });

  it('pushes no book out for an undo, and says so', async () => {
    const { Amber, Grove } = await wantAll(FIVE);
    await swipeBook(ana.id, Amber!.bookId!, DECISIONS.start);
    await ana.get('POST /api/up-next', { body: { entryId: Grove!.id } });
    expect((await undo()).notice).toBe('Up next is full, so “Amber” stays on your Want to read shelf.');
    expect(await upNext()).toEqual(['Grove', ...FIVE.slice(1)]);
  });

  it('refuses a list that cannot be, and leaves the deck alone when it changes', async () => {
    const entries = await wantAll(['Birch']);
    const ids = TITLES.map((title) => entries[title]!.id);
    await ana.add('Amber', 'Ida Amberson', 'read');
    const stamp = () => db().reader.findUnique({ where: { id: ana.id }, select: { historyStamp: true } });
    const before = await stamp();
    const put = async (entryIds: unknown) => (await ana.ask('PUT /api/up-next', { body: { entryIds } })).status;
    const refused = [ids.slice(1), [ids[1], ids[1]], 'all', ['unknown'], [ids[1], ids[0]]];
    expect(await Promise.all(refused.map(put))).toEqual([400, 400, 400, 404, 409]);
    expect(await upNext()).toEqual(['Birch']);
    expect([await put([]), await upNext(), await stamp()]).toEqual([200, [], before]);
  });

  it('loses a book for good when it is no longer wanted, whatever moved it', async () => {
    const { Amber, Birch, Cedar, Delta, Grove } = await wantAll(['Amber', 'Birch', 'Cedar', 'Delta', 'Grove']);
    await ana.get('PATCH /api/shelves/[id]', { params: { id: Grove!.id }, body: { status: 'reading' } });
    await ana.get('DELETE /api/shelves/[id]', { params: { id: Birch!.id } });
    await importBook(ana.id, Cedar!, 'read');
    await db().shelfEntry.update({ where: { id: Delta!.id }, data: { status: 'passed' } });
    await db().shelfEntry.updateMany({ data: { status: 'want' } });
    expect(await upNext()).toEqual(['Amber']);
    await ana.get('DELETE /api/up-next/[id]', { params: { id: Amber!.id } });
    expect(await upNext()).toEqual([]);
  });

  it('keeps the place of a book whose entry is joined to another', async () => {
    const { Amber, Birch, Cedar, Delta } = await wantAll(['Amber', 'Grove', 'Cedar']);
    await mergeBooks({ duplicateId: Amber!.bookId!, keptId: Birch!.bookId! });
    await ana.get('PATCH /api/shelves/[id]', { params: { id: Delta!.id }, body: { bookId: Cedar!.bookId } });
    const { id: bookId } = await addBook({ title: 'Grove', author: 'Ida Groveson' });
    await db().shelfEntry.create({
      data: { readerId: ana.id, bookId, title: 'Grove', author: 'Ida Groveson', status: 'want' },
    });
    expect(await upNext()).toEqual(['Birch', 'Grove', 'Delta']);
    expect(await ana.shelves()).toHaveLength(5);
  });

  it('comes back from the export with the intents, once, and goes with the undo of that import', async () => {
    const { Amber, Birch } = await wantAll(['Grove', 'Cedar']);
    await swipeBook(ana.id, Amber!.bookId!, DECISIONS.next);
    await swipeBook(ana.id, Birch!.bookId!, DECISIONS.later);
    const file = await (await ana.ask('GET /api/export')).response.text();

    const ben = await newReader();
    await ben.add('Cedar', 'Ida Cedarson');
    const { id, warnings } = await ben.get('POST /api/imports', { body: file });
    expect([warnings, await upNext(ben)]).toEqual([[], ['Amber', 'Grove', 'Cedar']]);
    expect((await ben.get('GET /api/bookdate/swipe')).swipes).toMatchObject([{ intent: 'later' }, { intent: 'next' }]);
    expect((await ben.get('POST /api/imports', { body: file })).id).toBeNull();
    await ben.get('DELETE /api/imports/[id]', { params: { id } });
    expect([await upNext(ben), await ben.shelves()]).toMatchObject([[], [{ title: 'Cedar' }]]);
  });
});

describe('the books to choose among', () => {
  it('are this round’s finds, then Up next, then the rest, and never a sequel that must wait', async () => {
    await wantAll(['Grove', 'Delta']);
    const sequel = await addBook({ title: 'Second Tide', seriesName: 'Tides', seriesPosition: 2 });
    await ana.get('POST /api/shelves', { body: { bookId: sequel.id, status: 'want' } });
    await swipeBook(ana.id, (await addBook({ title: 'Heath' })).id, DECISIONS.save);
    const titles = await contenders();
    expect(titles.slice(0, 3)).toEqual(['Heath', 'Grove', 'Delta']);
    expect(titles.toSorted()).toEqual([...TITLES, 'Heath']);
  });

  it('are none with nothing wanted, and some even when a rule holds all back', async () => {
    expect(await contenders()).toEqual([]);
    await wantAll([]);
    await ana.get('PATCH /api/bookdate/preferences', { body: { rules: { max_pages: 100 } } });
    expect((await contenders()).toSorted()).toEqual(TITLES);
  });
});
