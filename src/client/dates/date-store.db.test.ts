import { expect, it } from 'vitest';
import { POST as nominateRoute } from '@/app/api/dates/[code]/nominations/route';
import { POST as swipeRoute } from '@/app/api/dates/[code]/swipe/route';
import { POST as undoRoute } from '@/app/api/dates/[code]/swipe/undo/route';
import { Refusal } from '@/contracts/errors';
import { callRoute } from '@test/call-route';
import { addBook, addBooks, addReader } from '@test/database/rows';
import { hostDate, join } from '@test/dates';
import type { api } from '../api';
import { MoveQueue } from '../moves/move-queue';
import { choiceFor } from '../moves/outcome';
import type { Backing } from '../device-storage';
import { DateStore } from './date-store';

const YES = choiceFor('requested');

function memoryStorage(): Backing {
  const items = new Map<string, string>();
  return {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => void items.set(key, value),
    removeItem: (key) => void items.delete(key),
    key: (index) => [...items.keys()][index] ?? null,
    get length() {
      return items.size;
    },
  };
}

/** A guest's page on the real routes, over a line that can lose replies. Events arrive only when `catchUp` says. */
async function guestAtTable() {
  await addBooks(25);
  const host = await hostDate();
  const guest = await join(host, 'Guest');
  const line = { losesReplies: false, token: guest.token };
  const send = (async (path, options) => {
    const { status, body } = await callRoute(path.endsWith('undo') ? undoRoute : swipeRoute, {
      token: line.token,
      params: { code: host.code },
      body: options?.body,
      headers: options?.headers,
    });
    if (line.losesReplies) throw new Refusal(0, 'unreachable', 'No answer.');
    if (status !== 200) throw new Refusal(status, body.code, body.error);
    return body;
  }) as typeof api;
  const notices: string[] = [];
  const storage = memoryStorage();
  const queue = () => new MoveQueue('guest', () => storage);
  const store = new DateStore(await guest.state(), queue(), send);
  store.open();
  store.outbox.subscribe((event) => event.type === 'notice' && notices.push(event.message));
  store.showDeck();
  return {
    ...{ host, guest, line, store, notices },
    upcoming: () => store.getState().upcoming.map(({ id }) => id),
    catchUp: async () => store.receive(await guest.state()),
    delivered: () => expect.poll(() => queue().list(), { timeout: 30_000 }).toEqual([]),
  };
}

it('keeps the cards on screen whatever the others do, and moves a liked card up behind them', async () => {
  const { host, store, upcoming, catchUp, delivered } = await guestAtTable();
  const cards = upcoming();
  await host.vote(cards[0], 'left');
  await host.vote(cards[1], 'right', { markedAsKnown: true });
  await host.vote(cards[12], 'right');
  await catchUp();
  expect(upcoming().slice(0, 4)).toEqual([cards[0], cards[1], cards[2], cards[12]]);

  store.swipe(YES);
  await host.undo();
  await catchUp();
  store.settle();
  await delivered();
  expect(upcoming().slice(0, 3)).toEqual([cards[1], cards[2], cards[12]]);
});

it('takes void cards off the screen, the top one too, when the shortlist becomes the deck', async () => {
  const { host, upcoming, catchUp } = await guestAtTable();
  const cards = (await host.state()).cards;
  await host.call(nominateRoute, { bookId: cards[9]!.bookId });
  await host.change({ shortlistOnly: true });
  await catchUp();
  expect(upcoming()).toEqual([cards[9]!.id]);
});

it('replaces the cards on screen for a new theme, once the card in flight has landed', async () => {
  const { host, store, upcoming, catchUp } = await guestAtTable();
  const poem = await addBook({ tags: ['poetry'], popularity: 0.01 });
  store.swipe(YES);
  await host.change({ customPrompt: 'poetry' });
  const before = upcoming();
  await catchUp();
  expect(upcoming()).toEqual(before);
  store.settle();
  expect(store.getState().upcoming[0]).toMatchObject({ bookId: poem.id, fitsWish: true });
});

it('shows moves at once, and saves each once though replies are lost', async () => {
  const { guest, line, store, upcoming, catchUp, delivered } = await guestAtTable();
  const cards = upcoming();
  line.losesReplies = true;
  for (let swipes = 0; swipes < 3; swipes++) {
    store.swipe(YES);
    store.settle();
  }
  store.undo();
  await expect.poll(() => store.getState().backlog.held.length, { timeout: 30_000 }).toBe(4);
  await catchUp();
  expect(upcoming()[0]).toBe(cards[2]);

  line.losesReplies = false;
  await delivered();
  expect(upcoming()[0]).toBe(cards[2]);
  expect((await guest.state()).me.votes.map(({ cardId }) => cardId)).toEqual(cards.slice(0, 2));
});

it('delivers a vote that comes after the close, and has it on the pile when voting reopens', async () => {
  const { host, store, notices, catchUp, delivered } = await guestAtTable();
  await host.change({ closed: true });
  store.swipe(YES);
  store.settle();
  await delivered();
  await host.change({ closed: false });
  await catchUp();
  expect(notices).toEqual([]);
  expect(store.getState().live.me.votes).toHaveLength(1);
});

it.each(['another member', 'a stranger'])('keeps a vote waiting while %s is signed in', async (who) => {
  const { host, guest, line, store, delivered } = await guestAtTable();
  line.token = who === 'a stranger' ? (await addReader()).token : host.token;
  store.swipe(YES);
  await expect
    .poll(() => store.getState().backlog, { timeout: 30_000 })
    .toMatchObject({ hold: { kind: 'signed-out' }, held: [{ kind: 'swipe' }] });
  await expect(store.call('/swipe/undo', { body: {} })).rejects.toMatchObject({ code: 'other_member' });

  line.token = guest.token;
  await delivered();
  expect((await host.state()).members.map(({ swiped }) => swiped)).toEqual([0, 1]);
});
