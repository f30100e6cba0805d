import fc from 'fast-check';
import { beforeEach, describe, expect, it } from 'vitest';
import type { api } from '@/client/api';
import { DeckOutbox } from '@/client/deck/deck-outbox';
import { DeckStore } from '@/client/deck/deck-store';
import { isFinished, viewOf, type DeckView } from '@/client/deck/deck-view';
import type { Move } from '@/client/moves/move';
import { MoveQueue, type SetAside } from '@/client/moves/move-queue';
import { choiceFor, outcomeOf } from '@/client/moves/outcome';
import { readerStorage, type Backing } from '@/client/device-storage';
import { outcomeSchema, type Outcome, type SwipedCard } from '@/contracts/deck';
import { Refusal } from '@/contracts/errors';
import type { RouteHandler } from '@/server/api/route';
import { weeklyQuota } from '@/server/core/requests/quota';
import { loadDeck } from '@/server/features/deck/load-deck';
import { getPreferences } from '@/server/features/deck/preferences';
import { clearCaches } from '@/server/platform/config/per-process';
import { db } from '@/server/platform/db/client';
import { limitReader } from '@/server/platform/http/rate-limits';
import { callRoute } from '@test/call-route';
import { addBooks, addReader } from '@test/database/rows';
import * as generate from './generate/route';
import * as preferences from './preferences/route';
import * as recommendations from './recommendations/route';
import * as oneSwipe from './swipe/[id]/route';
import * as swipes from './swipe/route';
import * as undo from './swipe/undo/route';

const HOUR_MS = 3_600_000;
const GENRES = ['fantasy', 'romance', 'crime', 'history'];
const SHELF_FOR = {
  requested: 'want',
  saved: 'want',
  next: 'want',
  started: 'reading',
  read: 'read',
  later: undefined,
  rejected: 'passed',
  dismissed: undefined,
};
const NETWORKS = [
  'up',
  'down',
  'loses replies',
  'sends twice',
  'signed out',
  'busy',
  'wrong origin',
  'proxy',
  'rate limited',
] as const;
const ROUTES: Record<string, RouteHandler> = {
  swipe: swipes.POST,
  'swipe/undo': undo.POST,
  recommendations: recommendations.GET,
  preferences: preferences.GET,
  generate: generate.POST,
};

function memoryBacking(): Backing {
  const items = new Map<string, string>();
  return {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => void items.set(key, value),
    removeItem: (key) => void items.delete(key),
    key: (at) => [...items.keys()][at] ?? null,
    get length() {
      return items.size;
    },
  };
}

/** One browser: the real store and outbox, joined to the real routes by a network that can misbehave. */
class Device {
  network: (typeof NETWORKS)[number] = 'up';
  store!: DeckStore;
  outbox!: DeckOutbox;
  readonly notices: string[] = [];
  readonly calls: Promise<unknown>[] = [];
  /** The calls that always answer 500, as a route and a swipe's id. */
  readonly broken = new Set<string>();
  /** Each failure met, as its status and code. */
  readonly met = new Set<string>();
  readonly backing = memoryBacking();
  private page?: ConstructorParameters<typeof DeckStore>[0];
  private close?: () => void;

  constructor(readonly reader: { id: string; token: string }) {}

  get view(): DeckView {
    return this.store.getState().view;
  }

  get aside(): SetAside[] {
    return this.store.getState().backlog.aside;
  }

  async connect(network: Device['network']): Promise<void> {
    await this.outbox.deliver();
    if ([network, this.network].includes('rate limited')) {
      clearCaches();
      // A bucket that was last used in the future is empty until then.
      if (network === 'rate limited') limitReader(this.reader.id, Date.now() + HOUR_MS);
    }
    this.network = network;
  }

  /** Swipes the top card, and returns the swipe. */
  swipe(outcome: Outcome): SwipedCard {
    this.store.settle();
    this.store.swipe(choiceFor(outcome));
    this.store.settle();
    return this.view.swiped.at(-1)!;
  }

  /** Sends all that can go. Resolves to the move that keeps failing, if there is one. */
  async sendAll(): Promise<Move | undefined> {
    await this.connect('up');
    do await this.store.wake();
    while (this.outbox.hold && !this.outbox.hold.canSetAside);
    this.store.settle();
    return this.store.getState().backlog.held[0];
  }

  /** A new tab in place of the old one, whose last reply is lost. With no network the page is a cached one. */
  async reload(): Promise<void> {
    await this.shutDown();
    const { id } = this.reader;
    if (!this.page || this.network === 'up') {
      const renderedAt = (this.page?.renderedAt ?? 0) + 1;
      this.page = {
        view: viewOf(await loadDeck(id, { keepRound: true })),
        preferences: await getPreferences(id),
        renderedAt,
      };
    }
    let isClosed = false;
    const never = new Promise<never>(() => undefined);
    const send: typeof api = async (path, options) => {
      const call = this.send(path, options);
      this.calls.push(call);
      await call.catch(({ status, code }: Refusal) => this.met.add(`${status} ${code}`));
      return isClosed ? never : call;
    };
    const outbox = (this.outbox = new DeckOutbox(id, new MoveQueue(id, () => this.backing), send));
    outbox.subscribe((event) => event.type === 'notice' && this.notices.push(event.message));
    this.store = new DeckStore(
      this.page,
      outbox,
      readerStorage(id, () => this.backing),
    );
    const stop = this.store.open();
    this.close = () => {
      isClosed = true;
      stop();
      outbox.pause();
    };
  }

  async shutDown(): Promise<void> {
    this.close?.();
    await Promise.allSettled(this.calls);
  }

  private async send(path: string, { method, body, headers }: Parameters<typeof api>[1] = {}) {
    const { network } = this;
    const unreachable = new Refusal(0, 'unreachable', 'No answer.');
    if (network === 'down') throw unreachable;
    if (network === 'busy') throw new Refusal(503, 'database_unavailable', 'Busy.');
    if (network === 'proxy') throw new Refusal(404, 'bad_reply', 'An unexpected answer.');

    const [name = '', search] = path.replace('/api/bookdate/', '').split('?');
    const query = Object.fromEntries(new URLSearchParams(search));
    const token = network === 'signed out' ? undefined : this.reader.token;
    const params = { id: name.replace('swipe/', '') };
    const route = name in ROUTES ? name : 'change';
    const swipeId = (body as { swipeId?: string } | undefined)?.swipeId ?? params.id;
    if (this.broken.has(`${route} ${swipeId}`)) throw new Refusal(500, 'server_error', 'Something went wrong.');
    const sent = { ...headers, ...(network === 'wrong origin' && { origin: 'https://books.example' }) };
    const handler = name === 'preferences' && body ? preferences.PATCH : (ROUTES[name] ?? oneSwipe.PATCH);
    const call = () => callRoute(handler, { token, method, body, headers: sent, params, query });
    if (network === 'sends twice') await call();
    const reply = await call();
    if (network === 'loses replies') throw unreachable;
    if (reply.status !== 200) throw new Refusal(reply.status, reply.body.code, reply.body.error);
    return reply.body;
  }
}

async function openDevice(): Promise<Device> {
  const device = new Device(await addReader());
  await device.reload();
  return device;
}

const addCatalogue = () => addBooks(60, (index) => ({ tags: [GENRES[index % 4]!], popularity: 0.4 + index / 200 }));
const pileOf = ({ swiped }: DeckView) =>
  swiped.map((swipe) => ({ bookId: swipe.card.bookId, outcome: outcomeOf(swipe) }));
const savedPile = async ({ reader }: Device) => pileOf(viewOf(await loadDeck(reader.id, { keepRound: true })));

const outcome = fc.constantFrom(...outcomeSchema.options);
const act = <Name extends string>(...names: Name[]) => fc.record({ do: fc.constantFrom(...names) });
const step = fc.oneof(
  {
    weight: 7,
    arbitrary: fc.record({
      do: fc.constant('swipe' as const),
      outcome,
      isBroken: fc.constantFrom(false, false, false, true),
    }),
  },
  { weight: 2, arbitrary: fc.record({ do: fc.constant('change' as const), outcome, at: fc.nat() }) },
  { weight: 4, arbitrary: fc.record({ do: fc.constant('connect' as const), network: fc.constantFrom(...NETWORKS) }) },
  { weight: 8, arbitrary: act('undo', 'undo', 'retry', 'retry', 'reload') },
  { weight: 3, arbitrary: act('set aside', 'try again', 'discard', 'lose a race', 'exceed the quota') },
);

it('ends with client, database and a plain list agreeing, whatever the network and the server did', async () => {
  await addCatalogue();
  const met = new Set<string>();

  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 15, maxLength: 30 }), async (steps) => {
      const device = await openDevice();
      const { reader } = device;
      type Decided = { bookId: string; outcome: Outcome };
      const model: Decided[] = [];
      const swipeIds = new Map<Decided, string>();
      const aside: Decided[] = [];
      let refusals = 0;
      const onScreen = () => device.view.upcoming.map(({ id }) => id).slice(0, 3);

      async function clearOutbox(): Promise<void> {
        for (let stuck = await device.sendAll(); stuck; stuck = await device.sendAll()) {
          await device.outbox.setAside();
          const at = model.findIndex((decided) => swipeIds.get(decided) === stuck.swipeId);
          met.add(at < 0 ? 'an undone swipe set aside' : 'a swipe set aside');
          if (at >= 0) aside.push(...model.splice(at, 1));
        }
      }

      // Only the reader's own change of history, or a new page, may replace what they are looking at.
      let mayReplaceCards = false;
      try {
        for (const next of steps) {
          const { store } = device;
          const hasRoom = model.length + aside.length < 19;
          if (next.do === 'swipe' && hasRoom) {
            const decided = { bookId: device.view.upcoming[0]!.bookId, outcome: next.outcome };
            const { swipeId } = device.swipe(next.outcome);
            model.push(decided);
            swipeIds.set(decided, swipeId);
            if (next.isBroken) device.broken.add(`swipe ${swipeId}`);
          } else if (next.do === 'undo' && model.length > 0) {
            store.undo();
            expect(device.view.upcoming[0]!.bookId).toBe(model.pop()!.bookId);
          } else if (next.do === 'change' && model.length > 0) {
            const at = next.at % model.length;
            model[at]!.outcome = next.outcome;
            store.change(
              device.view.swiped[at]!.swipeId,
              { id: model[at]!.bookId, title: 'A book' },
              choiceFor(next.outcome),
            );
          } else if (next.do === 'connect') {
            await device.connect(next.network);
          } else if (next.do === 'reload') {
            await device.reload();
          } else if (next.do === 'retry') {
            const before = onScreen();
            await store.wake();
            store.settle();
            if (!mayReplaceCards) expect(onScreen()).toEqual(before);
            mayReplaceCards &&= device.network !== 'up' || device.outbox.hold !== null;
          } else if (next.do === 'set aside') {
            await clearOutbox();
          } else if (next.do === 'try again' || next.do === 'discard') {
            await clearOutbox();
            const [first] = device.aside;
            if (!first) continue;
            device.broken.clear();
            const decided = aside.shift()!;
            if (next.do === 'try again') model.push(decided);
            await (next.do === 'try again' ? device.outbox.tryAgain(first.key) : device.outbox.discard(first.key));
            met.add(next.do);
            await clearOutbox();
          } else if (next.do === 'lose a race' && hasRoom) {
            await clearOutbox();
            const { id: recommendationId, bookId } = device.view.upcoming[0]!;
            await callRoute(swipes.POST, { token: reader.token, body: { recommendationId, action: 'up' } });
            model.push({ bookId, outcome: 'dismissed' });
            device.swipe('rejected');
            refusals += 1;
            await clearOutbox();
          } else if (next.do === 'exceed the quota' && hasRoom) {
            await clearOutbox();
            await weeklyQuota.set(0);
            device.swipe('requested');
            refusals += 1;
            await clearOutbox();
            await weeklyQuota.set(null);
          }
          mayReplaceCards ||= next.do === 'change' || next.do === 'reload';
          expect(pileOf(device.view)).toEqual(model);
          expect(20 - model.length - device.view.upcoming.length).toBeOneOf([0, ...aside.map((_swipe, at) => at + 1)]);
        }
        await clearOutbox();
        await device.reload();
        await device.sendAll();
      } finally {
        await device.shutDown();
      }

      device.met.forEach((failure) => met.add(failure));
      expect(device.outbox.waiting()).toEqual([]);
      expect(device.aside.map(({ moves }) => moves[0].swipeId)).toEqual(aside.map((decided) => swipeIds.get(decided)));
      expect(device.notices.filter((notice) => notice.includes('was not saved'))).toHaveLength(refusals);
      expect(pileOf(device.view)).toEqual(model);
      expect(await savedPile(device)).toEqual(model);
      const shelf = await db().shelfEntry.findMany({ where: { readerId: reader.id } });
      expect(shelf.map(({ bookId, status }) => `${bookId} ${status}`).sort()).toEqual(
        model
          .flatMap((swipe) => (SHELF_FOR[swipe.outcome] ? `${swipe.bookId} ${SHELF_FOR[swipe.outcome]}` : []))
          .sort(),
      );
    }),
    { seed: 7, numRuns: 20, endOnFailure: true },
  );

  expect([...met]).toEqual(
    expect.arrayContaining([
      ...['403 cross_site', '403 quota_reached', '404 bad_reply', '429 rate_limited', '409 already_swiped'],
      ...['500 server_error', 'a swipe set aside', 'an undone swipe set aside', 'try again', 'discard'],
    ]),
  );
});

describe('once a swipe is saved', () => {
  let device: Device;
  let first: SwipedCard;
  const outcomes = async () => (await savedPile(device)).map((swipe) => swipe.outcome);
  const change = (to: Outcome) =>
    device.store.change(first.swipeId, { ...first.card, id: first.card.bookId }, choiceFor(to));

  async function setAside(): Promise<void> {
    await device.sendAll();
    await device.outbox.setAside();
    await device.sendAll();
  }

  beforeEach(async () => {
    await addCatalogue();
    device = await openDevice();
    first = device.swipe('rejected');
    await device.sendAll();
    return () => device.shutDown();
  });

  it('a new swipe of its card goes aside with an undo that fails, and follows it when that is tried again', async () => {
    device.broken.add(`swipe/undo ${first.swipeId}`);
    device.store.undo();
    device.swipe('requested');
    device.swipe('dismissed');
    await setAside();
    expect(await outcomes()).toEqual(['rejected', 'dismissed']);
    expect(pileOf(device.view)).toEqual(await savedPile(device));

    device.broken.clear();
    await device.outbox.tryAgain(device.aside[0]!.key);
    expect(await outcomes()).toEqual(['dismissed', 'requested']);
    expect([device.aside, device.notices]).toEqual([[], []]);
  });

  it.each(['a swipe', 'coming back into view'])('a deleted reader’s deck closes on %s', async (moment) => {
    const kept = () => readerStorage(device.reader.id, () => device.backing).names();
    await device.connect('signed out');
    await device.store.wake();
    expect([device.store.getState().isDeleted, kept()]).toEqual([false, ['deck']]);

    await db().reader.delete({ where: { id: device.reader.id } });
    if (moment === 'a swipe') device.swipe('rejected');
    await device.store.wake();
    expect([device.store.getState().isDeleted, kept()]).toEqual([true, []]);
  });

  it('a later change replaces one that was set aside', async () => {
    device.broken.add(`change ${first.swipeId}`);
    change('read');
    await setAside();
    expect([device.aside.length, pileOf(device.view)[0]!.outcome]).toEqual([1, 'rejected']);

    device.broken.clear();
    change('dismissed');
    await device.sendAll();
    expect([device.aside, await outcomes()]).toEqual([[], ['dismissed']]);
  });

  it('the round can end, and the next be dealt, without a swipe that is set aside', async () => {
    device.broken.add(`swipe ${device.swipe('requested').swipeId}`);
    await setAside();
    const { roundId } = device.view;
    while (device.view.upcoming.length > 0) {
      device.swipe('dismissed');
      await device.outbox.deliver();
    }
    await device.store.dealAgain();
    expect(device.view.roundId).not.toBe(roundId);

    device.broken.clear();
    await device.outbox.tryAgain(device.aside[0]!.key);
    expect(await db().request.count()).toBe(1);
  });

  it('a tab lets go of its own move once another has set it aside', async () => {
    device.broken.add(`swipe ${device.swipe('requested').swipeId}`);
    device.swipe('dismissed');
    await device.sendAll();
    new MoveQueue(device.reader.id, () => device.backing).setAsideOldest('It failed.');
    expect(await device.sendAll()).toBeUndefined();
    expect([device.aside.length, await outcomes()]).toEqual([1, ['rejected', 'dismissed']]);
    expect(pileOf(device.view)).toEqual(await savedPile(device));
  });
});

describe('a round', () => {
  let device: Device;
  const place = () => [device.view.roundId, device.view.swiped.length, device.view.upcoming.length];

  async function swipeAll(...outcomes: Outcome[]): Promise<void> {
    for (const next of outcomes) {
      device.swipe(next);
      await device.outbox.deliver();
    }
  }

  async function reload(): Promise<void> {
    await device.reload();
    await expect.poll(() => device.store.getState().isOpening).toBe(false);
    await device.sendAll();
  }

  beforeEach(async () => {
    await addBooks(45, () => ({ pages: 300 }));
    device = await openDevice();
    return () => device.shutDown();
  });

  it('outlasts an impossible rule, a reload, and the dropping of the rule', async () => {
    await swipeAll('rejected', 'requested');
    await device.store.savePreferences({ rules: { max_pages: 1 } });
    await reload();
    expect([place(), device.view.blockers[0]?.rule]).toEqual([['1', 2, 0], 'max_pages']);
    await device.store.savePreferences({ rules: { max_pages: null } });
    expect(place()).toEqual(['1', 2, 18]);
  });

  it('outlasts Back and undos made offline, and ends with a reload after its last card', async () => {
    await swipeAll(...Array<Outcome>(20).fill('dismissed'));
    await device.connect('down');
    await reload();
    expect(place()).toEqual(['1', 20, 0]);

    await device.connect('down');
    device.store.undo();
    device.store.undo();
    await device.connect('up');
    await reload();
    expect(place()).toEqual(['1', 18, 2]);

    await swipeAll('rejected', 'rejected');
    await reload();
    expect(place()).toEqual(['2', 0, 20]);
  });

  it.each<Outcome>(['rejected', 'dismissed', 'requested'])(
    'is not complete when the want-to-read shelf has nothing to add after a book was %s',
    async (last) => {
      await swipeAll('read', last);
      await device.store.savePreferences({ dealFrom: 'want' });
      expect(isFinished(device.view)).toBe(false);
      await reload();
      expect([place(), isFinished(device.view)]).toEqual([['1', 2, 0], false]);
      await device.store.savePreferences({ dealFrom: 'catalogue' });
      expect(place()).toEqual(['1', 2, 18]);
    },
  );

  it.each(outcomeSchema.options)('is complete once the last wanted book is %s', async (last) => {
    const { bookId, title, author } = device.view.upcoming[9]!;
    await swipeAll('rejected');
    await db().shelfEntry.create({ data: { readerId: device.reader.id, bookId, title, author, status: 'want' } });
    await device.store.savePreferences({ dealFrom: 'want' });
    await swipeAll(last);
    expect([place(), isFinished(device.view)]).toEqual([['1', 2, 0], true]);
  });
});
