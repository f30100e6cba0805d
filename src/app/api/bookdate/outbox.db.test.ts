import fc from 'fast-check';
import { expect, it } from 'vitest';
import type { api } from '@/client/api';
import { DeckOutbox } from '@/client/deck/deck-outbox';
import { DeckStore } from '@/client/deck/deck-store';
import { viewOf } from '@/client/deck/deck-view';
import { MoveQueue } from '@/client/moves/move-queue';
import { choiceFor, outcomeOf } from '@/client/moves/outcome';
import { readerStorage, type Backing } from '@/client/device-storage';
import { outcomeSchema, type Outcome } from '@/contracts/deck';
import { Refusal } from '@/contracts/errors';
import { loadDeck } from '@/server/features/deck/load-deck';
import { getPreferences } from '@/server/features/deck/preferences';
import { db } from '@/server/platform/db/client';
import { callRoute } from '@test/call-route';
import { addBooks, addReader } from '@test/database/rows';
import * as recommendations from './recommendations/route';
import * as oneSwipe from './swipe/[id]/route';
import * as swipes from './swipe/route';
import * as undo from './swipe/undo/route';

const GENRES = ['fantasy', 'romance', 'crime', 'history'];
const SHELF_FOR = { requested: 'want', read: 'read', rejected: 'passed', dismissed: undefined };
const NETWORKS = ['up', 'down', 'loses replies', 'sends twice', 'signed out', 'busy'] as const;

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
  private readonly backing = memoryBacking();
  private page?: ConstructorParameters<typeof DeckStore>[0];
  private close?: () => void;

  constructor(private readonly reader: { id: string; token: string }) {}

  /** A new tab in place of the old one, whose last reply is lost. With no network the page is a cached one. */
  async reload(): Promise<void> {
    await this.shutDown();
    const { id } = this.reader;
    if (!this.page || this.network === 'up') {
      const renderedAt = (this.page?.renderedAt ?? 0) + 1;
      this.page = { view: viewOf(await loadDeck(id)), preferences: await getPreferences(id), renderedAt };
    }
    let isClosed = false;
    const never = new Promise<never>(() => undefined);
    const send: typeof api = async (path, options) => {
      const call = this.send(path, options);
      this.calls.push(call);
      await Promise.allSettled([call]);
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
    if (network === 'busy') throw new Refusal(503, 'busy', 'Busy.');

    const name = path.replace('/api/bookdate/', '');
    const handler = { swipe: swipes.POST, 'swipe/undo': undo.POST, recommendations: recommendations.GET }[name];
    const token = network === 'signed out' ? undefined : this.reader.token;
    const params = { id: name.replace('swipe/', '') };
    const call = () => callRoute(handler ?? oneSwipe.PATCH, { token, method, body, headers, params });
    if (network === 'sends twice') await call();
    const reply = await call();
    if (network === 'loses replies') throw unreachable;
    if (reply.status !== 200) throw new Refusal(reply.status, reply.body.code, reply.body.error);
    return reply.body;
  }
}

const outcome = fc.constantFrom(...outcomeSchema.options);
const step = fc.oneof(
  { weight: 6, arbitrary: fc.record({ do: fc.constant('swipe' as const), outcome }) },
  { weight: 2, arbitrary: fc.record({ do: fc.constant('change' as const), outcome, at: fc.nat() }) },
  { weight: 3, arbitrary: fc.record({ do: fc.constant('connect' as const), network: fc.constantFrom(...NETWORKS) }) },
  {
    weight: 8,
    arbitrary: fc.record({ do: fc.constantFrom(...(['undo', 'undo', 'retry', 'retry', 'reload'] as const)) }),
  },
);

it('ends with client, database and a plain list agreeing, whatever the network did', async () => {
  await addBooks(60, (index) => ({ tags: [GENRES[index % 4]!], popularity: 0.4 + index / 200 }));

  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 15, maxLength: 30 }), async (steps) => {
      const reader = await addReader();
      const device = new Device(reader);
      const model: { bookId: string; outcome: Outcome }[] = [];
      const view = () => device.store.getState().view;
      const pileOf = ({ swiped }: ReturnType<typeof view>) =>
        swiped.map((swipe) => ({ bookId: swipe.card.bookId, outcome: outcomeOf(swipe) }));
      const onScreen = () =>
        view()
          .upcoming.map(({ id }) => id)
          .slice(0, 3);

      // Only the reader's own change of history, or a new page, may replace what they are looking at.
      let mayReplaceCards = false;
      await device.reload();
      try {
        for (const next of steps) {
          const { store } = device;
          if (next.do === 'swipe' && model.length < 19) {
            store.settle();
            model.push({ bookId: view().upcoming[0]!.bookId, outcome: next.outcome });
            store.swipe(choiceFor(next.outcome));
          } else if (next.do === 'undo' && model.length > 0) {
            store.undo();
            expect(view().upcoming[0]!.bookId).toBe(model.pop()!.bookId);
          } else if (next.do === 'change' && model.length > 0) {
            const at = next.at % model.length;
            model[at]!.outcome = next.outcome;
            store.change(view().swiped[at]!.swipeId, 'A book', choiceFor(next.outcome));
          } else if (next.do === 'connect') {
            device.network = next.network;
          } else if (next.do === 'reload') {
            await device.reload();
          } else if (next.do === 'retry') {
            const before = onScreen();
            await store.wake();
            store.settle();
            if (!mayReplaceCards) expect(onScreen()).toEqual(before);
            mayReplaceCards &&= device.network !== 'up';
          }
          mayReplaceCards ||= next.do === 'change' || next.do === 'reload';
          expect(pileOf(view())).toEqual(model);
          expect(view().swiped.length + view().upcoming.length).toBe(20);
        }

        await device.outbox.deliver();
        device.network = 'up';
        await device.store.wake();
        device.store.settle();
      } finally {
        await device.shutDown();
      }

      expect(device.outbox.waiting()).toEqual([]);
      expect(device.notices).toEqual([]);
      expect(pileOf(view())).toEqual(model);
      expect(pileOf(viewOf(await loadDeck(reader.id)))).toEqual(model);
      const shelf = await db().shelfEntry.findMany({ where: { readerId: reader.id } });
      expect(shelf.map(({ bookId, status }) => `${bookId} ${status}`).sort()).toEqual(
        model
          .flatMap((swipe) => (SHELF_FOR[swipe.outcome] ? `${swipe.bookId} ${SHELF_FOR[swipe.outcome]}` : []))
          .sort(),
      );
    }),
    { seed: 7, numRuns: 20, endOnFailure: true },
  );
});
