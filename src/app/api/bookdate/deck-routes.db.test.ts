import fc from 'fast-check';
import { beforeEach, describe, expect, it } from 'vitest';
import { deckSchema, type Deck } from '@/contracts/deck';
import { loadTaste } from '@/server/core/reader/taste';
import { importHistory } from '@/server/features/imports/import-history';
import { clearCaches } from '@/server/platform/config/per-process';
import { db } from '@/server/platform/db/client';
import { callRoute } from '@test/call-route';
import { addBook, addBooks, addReader } from '@test/database/rows';
import { DECISIONS } from '@test/shelving/actions';
import * as generate from './generate/route';
import * as preferences from './preferences/route';
import * as recommendations from './recommendations/route';
import * as oneSwipe from './swipe/[id]/route';
import * as swipes from './swipe/route';
import * as undoRoute from './undo/route';

const GENRES = ['fantasy', 'romance', 'crime', 'history'];
const LIKE = { action: 'right', markedAsKnown: true };

async function sitDown() {
  const reader = await addReader();
  const { token } = reader;
  return {
    ...reader,
    deck: async (): Promise<Deck> => (await callRoute(recommendations.GET, { token })).body,
    newRound: async (): Promise<Deck> => (await callRoute(generate.POST, { token, body: {} })).body,
    swipe: (card: { id: string }, body: object = { action: 'left' }) =>
      callRoute(swipes.POST, { token, body: { recommendationId: card.id, ...body } }),
    undo: (swipeId?: string) => callRoute(undoRoute.POST, { token, body: { swipeId } }),
    change: (id: string, body: object) => callRoute(oneSwipe.PATCH, { token, body, params: { id } }),
    history: async (query = {}) => (await callRoute(swipes.GET, { token, query })).body,
    prefer: (body: object) => callRoute(preferences.PUT, { token, body }),
    shelf: () =>
      db().shelfEntry.findMany({
        where: { readerId: reader.id },
        select: { bookId: true, status: true, rating: true, liked: true },
        orderBy: { bookId: 'asc' },
      }),
  };
}

const ids = (deck: Deck) => deck.recommendations.map(({ id }) => id);

let me: Awaited<ReturnType<typeof sitDown>>;
let deck: Deck;
let top: Deck['recommendations'][number];

beforeEach(async () => {
  await addBooks(80, (index) => ({ tags: [GENRES[index % 4]], popularity: 0.4 + index / 200, pages: 100 + 5 * index }));
  me = await sitDown();
  deck = await me.deck();
  top = deck.recommendations[0];
});

describe('two devices', () => {
  const patch = async (body: object) => callRoute(preferences.PATCH, { token: me.token, body, method: 'PATCH' });

  it('each keep the rule that they saved, until one removes it or a PUT replaces them all', async () => {
    await patch({ rules: { max_pages: 300 } });
    expect((await patch({ rules: { standalones: true } })).body.rules).toEqual({ max_pages: 300, standalones: true });
    expect((await patch({ rules: { max_pages: null } })).body.rules).toEqual({ standalones: true });
    expect((await patch({ rules: { no_such_rule: null } })).status).toBe(400);
    expect((await me.prefer({ rules: { wildcard: true } })).body.rules).toEqual({ wildcard: true });
  });
});

describe('reasons', () => {
  const citing = ({ recommendations }: Deck) =>
    recommendations.filter(({ reason }) => /you (loved|liked)|, like /.test(reason));
  let swipeId: string;

  /** Rates the top card five stars, and swipes on until cards that cite it are on screen. */
  beforeEach(async () => {
    ({ swipeId, ...deck } = (await me.swipe(top, { ...LIKE, rating: 5 })).body);
    for (let swipes = 0; swipes < 3; swipes++) deck = (await me.swipe(deck.recommendations[0], { action: 'up' })).body;
    expect(citing({ ...deck, recommendations: deck.recommendations.slice(1, 3) })).not.toEqual([]);
  });

  it.each([
    ['is changed to a reject', () => me.change(swipeId, { action: 'left' })],
    ['is changed to one star', () => me.change(swipeId, { ...LIKE, rating: 1 })],
    ['is undone', () => me.undo(swipeId)],
    [
      'is taken off the shelves on another device',
      async () => {
        await db().shelfEntry.deleteMany();
        return me.swipe(deck.recommendations[0], { action: 'up' });
      },
    ],
  ])('stop citing a like that %s', async (_, act) => {
    expect(citing((await act()).body)).toEqual([]);
    expect(citing(await me.deck())).toEqual([]);
  });

  it('are put right on a card that comes back from the pile', async () => {
    const { body } = await me.swipe(citing(deck)[0], { action: 'up' });
    await me.change(swipeId, { action: 'left' });
    expect(citing((await me.undo(body.swipeId)).body)).toEqual([]);
  });
});

describe('dealing', () => {
  it('deals twenty cards, and the same ones on the next load', async () => {
    expect(deckSchema.parse(deck)).toMatchObject({ remaining: 20, round: { total: 20, swiped: [] } });
    expect(await me.deck()).toEqual(deck);
  });

  it('keeps the next three cards and re-ranks the rest toward a like', async () => {
    const after: Deck = (await me.swipe(top, LIKE)).body;
    const sameGenre = (cards: Deck['recommendations']) => cards.filter(({ tags }) => tags[0] === top.tags[0]).length;
    expect(ids(after).slice(0, 3)).toEqual(ids(deck).slice(1, 4));
    expect(sameGenre(after.recommendations.slice(3))).toBeGreaterThan(sameGenre(deck.recommendations.slice(4)));
    expect(after.round.total).toBe(20);
    expect(ids(await me.deck())).toEqual(ids(after));
  });

  it('ends a round on the last card, and starts the next on the next load', async () => {
    let current = deck;
    while (current.remaining > 0) current = (await me.swipe(current.recommendations[0])).body;
    expect(current.round).toMatchObject({ id: deck.round.id, total: 20 });

    const next = await me.deck();
    const rejected = current.round.swiped.map(({ card }) => card.bookId);
    expect(next.round.id).not.toBe(deck.round.id);
    expect(next).toMatchObject({ remaining: 20, round: { swiped: [] } });
    expect(next.recommendations.filter(({ bookId }) => rejected.includes(bookId))).toEqual([]);
  });

  it('lets a dismissed book return only after thirty days', async () => {
    await db().book.updateMany({ where: { id: { not: top.bookId } }, data: { hidden: true } });
    await me.swipe(top, { action: 'up' });
    expect((await me.newRound()).recommendations).toEqual([]);
    await db().swipe.updateMany({ data: { createdAt: new Date(Date.now() - 31 * 86_400_000) } });
    expect((await me.newRound()).recommendations.map(({ bookId }) => bookId)).toEqual([top.bookId]);
  });

  it('replaces unswiped cards on a change of rules, and keeps the round and the pile', async () => {
    await me.swipe(top);
    await me.prefer({ rules: { max_pages: 250 } });
    const after = await me.deck();
    expect(after.round).toMatchObject({ id: deck.round.id, swiped: [{ card: { id: top.id } }] });
    expect(after.remaining).toBe(19);
    expect(Math.max(...after.recommendations.map(({ pages }) => pages!))).toBeLessThanOrEqual(250);
  });

  it('names the rule that leaves nothing to deal', async () => {
    await me.prefer({ rules: { max_pages: 5, standalones: true } });
    expect(await me.deck()).toMatchObject({ recommendations: [], blockers: [{ rule: 'max_pages' }] });
  });

  it('puts a row with only a reader and a book on top, past every rule and re-ranking', async () => {
    await me.prefer({ rules: { max_pages: 400 } });
    const book = await addBook({ title: 'Typed by hand' });
    await db().$executeRaw`INSERT INTO recommendations (reader_id, book_id) VALUES (${me.id}, ${book.id})`;
    const loaded = await me.deck();
    expect(loaded.recommendations[0].title).toBe('Typed by hand');
    expect(loaded.round.total).toBe(21);

    await me.swipe(loaded.recommendations[5], LIKE);
    await me.prefer({ rules: { max_pages: 300 } });
    expect((await me.deck()).recommendations[0].id).toBe(loaded.recommendations[0].id);
    expect((await me.swipe(loaded.recommendations[0])).body.round.total).toBe(21);
  });

  it('shows a book once when it is typed in twice and was already dealt', async () => {
    const { bookId } = deck.recommendations[7];
    await db().recommendation.createMany({ data: [1, 2].map(() => ({ readerId: me.id, bookId })) });
    const loaded = await me.deck();
    expect(loaded.recommendations.map((card) => card.bookId).lastIndexOf(bookId)).toBe(0);
    expect(await me.deck()).toEqual(loaded);
  });
});

describe('swiping', () => {
  it.each([
    [{ action: 'left' }, [{ status: 'passed' }], 0],
    [{ action: 'up' }, [], 0],
    [{ action: 'right' }, [{ status: 'want' }], 1],
    [LIKE, [{ status: 'read', liked: true, rating: null }], 0],
    [{ ...LIKE, rating: 2 }, [{ status: 'read', liked: false, rating: 2 }], 0],
  ])('shelves %j, and undo takes all of it back', async (decision, shelf, requests) => {
    expect((await me.swipe(top, decision)).body).toMatchObject({ success: true, action: decision.action });
    expect(await me.shelf()).toMatchObject(shelf);
    expect(await db().request.count()).toBe(requests);

    expect((await me.undo()).body).toMatchObject({ recommendation: { id: top.id }, ...deck });
    expect(await me.shelf()).toEqual([]);
    expect((await me.history()).total).toBe(0);
  });

  it('takes a double submit as one swipe, and never revives an undone one', async () => {
    const send = () => me.swipe(top, { action: 'left', swipeId: 'once' });
    const replies = await Promise.all([send(), send(), send()]);
    expect(replies.map(({ status, body }) => [status, body.swipeId])).toEqual(Array(3).fill([200, 'once']));
    expect((await me.history()).total).toBe(1);

    expect([(await me.undo('once')).status, (await me.undo('once')).status, (await send()).status]).toEqual([
      200, 200, 200,
    ]);
    expect((await me.history()).total).toBe(0);
    expect(await me.shelf()).toEqual([]);
  });

  it('lets one of two racing tabs win, and tells the other', async () => {
    const replies = await Promise.all([me.swipe(top, { action: 'left' }), me.swipe(top, LIKE)]);
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
    expect((await me.history()).swipes).toMatchObject([
      { action: replies.find(({ status }) => status === 200)!.body.action },
    ]);
  });

  it('lets either of two agreeing tabs undo', async () => {
    await me.swipe(top, { action: 'left', swipeId: 'first' });
    expect((await me.swipe(top, { action: 'left', swipeId: 'second' })).body.swipeId).toBe('first');
    expect((await me.undo('second')).body.recommendation.id).toBe(top.id);
    expect((await me.history()).total).toBe(0);
  });

  it('leaves the cards on screen alone after a repeat', async () => {
    const after = (await me.swipe(top, LIKE)).body;
    await me.swipe(top, LIKE);
    expect(ids(await me.deck())).toEqual(ids(after));
  });

  it("refuses an old card's late swipe when its book has been decided another way since", async () => {
    await db().recommendation.updateMany({ data: { createdAt: new Date(Date.now() - 60_000) } });
    const [again] = (await me.newRound()).recommendations.filter(({ bookId }) =>
      deck.recommendations.some((old) => old.bookId === bookId),
    );
    await me.swipe(again, { action: 'right' });
    await me.newRound();
    expect((await me.swipe(deck.recommendations.find(({ bookId }) => bookId === again.bookId)!)).status).toBe(409);
  });

  it('keeps the same swipeId of two readers apart', async () => {
    const other = await sitDown();
    await me.swipe(top, { action: 'left', swipeId: '1' });
    await other.swipe((await other.deck()).recommendations[0], { action: 'up', swipeId: '1' });
    expect((await other.history()).swipes).toMatchObject([{ id: '1', action: 'up' }]);
  });

  it('takes back a card of an earlier round in place of the same book or the last card', async () => {
    await me.prefer({ rules: { exclude_tags: top.tags } });
    const next = await me.newRound();
    const again = deck.recommendations.find((card) =>
      next.recommendations.some(({ bookId }) => bookId === card.bookId),
    )!;
    await me.swipe(top);
    const after: Deck = (await me.swipe(again)).body;
    expect(after.round).toMatchObject({
      id: next.round.id,
      total: 20,
      swiped: [{ card: { id: top.id } }, { card: { id: again.id } }],
    });
    expect(after.recommendations.map(({ bookId }) => bookId)).not.toContain(again.bookId);
  });

  it('refuses bad input with its cause, and saves nothing', async () => {
    const other = await sitDown();
    const { token } = me;
    const replies = [
      await callRoute(swipes.POST, { token, body: '{"action":' }),
      await callRoute(swipes.POST, { token, body: 'null' }),
      await callRoute(swipes.POST, { token, body: `"${'x'.repeat(300_000)}"` }),
      await me.swipe(top, { action: 'down' }),
      await me.swipe(top, { action: 'left', rating: 4 }),
      await me.swipe({ id: 'nul\0' }),
      await me.swipe({ id: 'unknown' }),
      await other.swipe(top),
      await callRoute(swipes.POST, { body: {} }),
      await me.undo(),
      await callRoute(swipes.GET, { token, query: { cursor: '99999999999' } }),
      await me.prefer({ rules: { exclude_tags: ['nonsense'] } }),
      await me.prefer({ favoriteBookIds: ['unknown'] }),
      await me.prefer({ rules: { request_quota: 99 } }),
    ];
    expect(replies.map(({ status, body }) => `${status} ${body.code}`)).toEqual([
      '400 malformed_json',
      '400 invalid_input',
      '413 too_large',
      '400 invalid_input',
      '400 invalid_input',
      '400 invalid_input',
      '404 unknown_card',
      '404 unknown_card',
      '401 signed_out',
      '404 nothing_to_undo',
      '400 invalid_input',
      '400 invalid_input',
      '400 unknown_book',
      '403 admin_only',
    ]);
    expect(await db().swipe.count()).toBe(0);
    expect(await me.deck()).toEqual(deck);
  });

  it('pages the history, newest first, by outcome', async () => {
    for (const [index, card] of deck.recommendations.slice(0, 5).entries()) {
      await me.swipe(card, { action: index % 2 ? 'up' : 'left', swipeId: `s${index}` });
    }
    const first = await me.history({ limit: '2', outcome: 'rejected' });
    expect(first).toMatchObject({ total: 3, swipes: [{ id: 's4' }, { id: 's2' }] });
    expect(await me.history({ outcome: 'rejected', cursor: first.nextCursor })).toMatchObject({
      swipes: [{ id: 's0' }],
      nextCursor: null,
    });
  });
});

describe('undoing', () => {
  it('restores a shelf entry that was there before', async () => {
    const { bookId, title, author } = top;
    await db().shelfEntry.create({ data: { readerId: me.id, bookId, title, author, status: 'dnf', rating: 2 } });
    await me.swipe(top, LIKE);
    await me.undo();
    expect(await me.shelf()).toEqual([{ bookId, status: 'dnf', rating: 2, liked: false }]);
  });

  it('leaves a shelf entry that the reader has changed since', async () => {
    await me.swipe(top, { action: 'right' });
    await db().shelfEntry.updateMany({ data: { status: 'read', rating: 5 } });
    await me.undo();
    expect(await me.shelf()).toMatchObject([{ status: 'read', rating: 5 }]);
  });

  it('leaves a shelf entry that an import has added to since', async () => {
    await me.swipe(top, { action: 'right' });
    await importHistory(
      me.id,
      Buffer.from(`Title,Author,Status,Review\n${top.title},${top.author},to-read,Recommended to me`),
      {},
    );
    await me.undo();
    expect(await db().shelfEntry.findMany()).toMatchObject([{ bookId: top.bookId, review: 'Recommended to me' }]);
  });

  it('puts a card of an earlier round on top of this one', async () => {
    await me.swipe(top);
    const next = await me.newRound();
    const after: Deck = (await me.undo()).body;
    expect(after.round.id).toBe(next.round.id);
    expect(ids(after).slice(0, 3)).toEqual([top.id, ...ids(next).slice(0, 2)]);
    await me.prefer({ rules: { exclude_tags: top.tags } });
    expect(ids(await me.deck())).not.toContain(top.id);
  });

  it('closes the volume that a like had opened', async () => {
    const volumes = await addBooks(2, (index) => ({
      author: 'One',
      seriesName: 'Tides',
      seriesPosition: index + 1,
      tags: ['poetry'],
    }));
    await db().recommendation.create({ data: { readerId: me.id, bookId: volumes[0].id } });
    await me.prefer({ rules: { finish_series: true } });
    const hasSecond = ({ recommendations: cards }: Deck) => cards.some(({ bookId }) => bookId === volumes[1].id);
    const loaded = await me.deck();
    expect(hasSecond(loaded)).toBe(false);

    let current: Deck = (await me.swipe(loaded.recommendations[0], { ...LIKE, swipeId: 'first' })).body;
    for (let step = 0; step < 2; step++) current = (await me.swipe(current.recommendations[0], { action: 'up' })).body;
    expect(current.recommendations.slice(0, 2).map(({ bookId }) => bookId)).toContain(volumes[1].id);
    expect(hasSecond((await me.undo('first')).body)).toBe(false);
  });

  it('changes one past decision in place', async () => {
    await me.swipe(top, { action: 'left', swipeId: 'a' });
    await me.swipe(deck.recommendations[1], { action: 'up', swipeId: 'b' });
    const { body } = await me.change('a', { ...LIKE, rating: 5 });
    expect(body.round.swiped).toMatchObject([{ swipeId: 'a', action: 'right', rating: 5 }, { swipeId: 'b' }]);
    expect(await me.shelf()).toMatchObject([{ status: 'read', rating: 5 }]);
    await me.undo('a');
    expect(await me.shelf()).toEqual([]);
  });

  it('walks back through any swipes to exactly the decks that were shown', async () => {
    const decision = fc.constantFrom<object>(...Object.values(DECISIONS));
    const property = fc.asyncProperty(
      fc.array(decision, { minLength: 1, maxLength: 20, size: 'max' }),
      async (decisions) => {
        const reader = await sitDown();
        const shown = [await reader.deck()];
        for (const each of decisions)
          shown.push(deckSchema.parse((await reader.swipe(shown.at(-1)!.recommendations[0], each)).body));

        const remembered = await loadTaste(reader.id);
        clearCaches();
        expect(await loadTaste(reader.id)).toEqual(remembered);

        for (const expected of shown.slice(0, -1).reverse())
          expect(deckSchema.parse((await reader.undo()).body)).toEqual(expected);
        expect(await reader.shelf()).toEqual([]);
      },
    );
    await fc.assert(property, { seed: 7, numRuns: 5, endOnFailure: true });
  });
});
