import { afterEach, beforeEach, expect, it, onTestFinished, vi } from 'vitest';
import * as routes from '@/app/api/account/suggestions/route';
import { changeLookups } from '@/server/core/catalogue/lookups';
import { dealNewRound, loadDeck } from '@/server/features/deck/load-deck';
import { updatePreferences } from '@/server/features/deck/preferences';
import { swipeCard } from '@/server/features/deck/swipe';
import { addConnection } from '@/server/platform/connections/manage';
import { db } from '@/server/platform/db/client';
import { callRoute } from '@test/call-route';
import { runQueued } from '@test/database/jobs';
import { addBook, addBooks, addReader } from '@test/database/rows';
import { bookList, chatReply, messageReply, MODEL, MODEL_KEY, modelError, startFakeModel } from '@test/fake-model';
import { startFakeOpenLibrary } from '@test/fake-openlibrary';
import { startFakeServer, type FakeAnswer, type FakeServer } from '@test/fake-server';
import { setOptedOut, suggestionStatus, wishJob } from './wishes';

const SALT = { title: 'Salt Road', author: 'Ida Venn' };
const LONG = { title: 'The Long One', author: 'Ian Perl' };
const OUTSIDE = { title: 'Winter Ledger', author: 'Ana Reyes' };
const INVENTED = { title: 'A Book Nobody Wrote', author: 'Ida Venn' };

let server: FakeServer;
let reader: Awaited<ReturnType<typeof addReader>>;

beforeEach(async () => {
  server = await startFakeModel(bookList(INVENTED, LONG, SALT, OUTSIDE));
  reader = await addReader({ name: 'Wren Harlow' });
  await addBooks(30, () => ({ pages: 200 }));
  await addBook({ ...SALT, pages: 200, popularity: 0 });
  await addBook({ ...LONG, pages: 900, popularity: 0 });
});
afterEach(() => server.close());

const connect = (kind = 'openai', url = server.url) =>
  addConnection({ kind, settings: { url, model: MODEL, apiKey: MODEL_KEY } });
const wish = (customPrompt = 'like rain on a tin roof') => updatePreferences(reader, { customPrompt });
const answer = async () => expect(await runQueued(wishJob)).toEqual([]);
const outcome = async () => (await suggestionStatus(reader.id)).outcome;
const suggested = async (dealing = dealNewRound(reader.id)) =>
  (await dealing).recommendations.filter(({ reason }) => reason.includes('language model')).map(({ title }) => title);

it('deals the verified books that pass the rules, behind the cards on screen', async () => {
  await connect();
  await updatePreferences(reader, { rules: { max_pages: 400 } });
  await wish();
  const before = await loadDeck(reader.id);
  expect((await suggestionStatus(reader.id)).state).toBe('asking');
  await answer();
  expect(await outcome()).toBe('The model found 1 book to deal as you swipe.');
  expect(await loadDeck(reader.id)).toEqual(before);

  const after = swipeCard(reader.id, { recommendationId: before.recommendations[0]!.id, action: 'up' });
  expect(await suggested(after)).toEqual([SALT.title]);
  expect((await after).recommendations.slice(0, 3)).toEqual(before.recommendations.slice(1, 4));
  expect(await db().book.count()).toBe(32);
});

it('adds a book from Open Library once that is on, and keeps the rest when it fails', async () => {
  const openLibrary = await startFakeOpenLibrary([{ id: 1, ...OUTSIDE }]);
  vi.stubEnv('BOOKDATE_OPENLIBRARY_URL', openLibrary.url);
  onTestFinished(() => openLibrary.close().finally(vi.unstubAllEnvs));
  await connect();
  await wish('first');
  await answer();
  expect(openLibrary.requests).toEqual([]);

  await changeLookups({ openLibrary: true, contact: 'admin@example.org' });
  openLibrary.answerNext({ status: 500 });
  await wish('second');
  await answer();
  expect(await outcome()).toMatch(/found 2 books.*Open Library could not check the rest/);

  await wish('third');
  await answer();
  expect((await suggested()).sort()).toEqual([SALT.title, LONG.title, OUTSIDE.title]);
  expect(await db().book.count()).toBe(33);
});

it('sends what readers are told it sends', async () => {
  const shelve = (title: string, rating: number) => ({
    readerId: reader.id,
    title,
    author: 'A',
    status: 'read' as const,
    rating,
  });
  const loved = Array.from({ length: 20 }, (_, at) => shelve(`Loved ${at}`, 5));
  await db().shelfEntry.createMany({ data: [shelve('Hated', 1), ...loved] });
  await connect();
  await updatePreferences(reader, { customPrompt: 'a "quiet" book', rules: { exclude_tags: ['horror'] } });
  await answer();
  const { body } = server.requests[0]!;
  expect(JSON.parse(JSON.parse(body).messages[1].content)).toEqual({
    wish: 'a "quiet" book',
    rules: ['No horror'],
    liked: Array(15).fill(expect.stringMatching(/^Loved \d+ by A$/)),
  });
  expect(body).not.toMatch(new RegExp(`Wren|${reader.id}`));
});

it('sends nothing for an old wish, an unchanged one, or a reader who opted out', async () => {
  await wish('from before there was a model');
  await connect();
  await wish('from before there was a model');
  await answer();
  expect((await suggestionStatus(reader.id)).state).toBe('not_asked');

  await wish('queued, then withdrawn');
  await callRoute(routes.PUT, { token: reader.token, method: 'PUT', body: { optedOut: true } });
  await answer();
  await wish('after opting out');
  await answer();
  expect((await callRoute(routes.POST, { token: reader.token, body: {} })).status).toBe(409);
  expect(server.requests).toEqual([]);
});

it('never applies an answer to another wish', async () => {
  await connect();
  await wish('first');
  await answer();
  expect(await suggested()).toHaveLength(2);
  await db().preferences.updateMany({ data: { customPrompt: 'typed into the database' } });
  expect(await suggested()).toEqual([]);
  expect(await outcome()).toBeNull();
});

it.each<[string, () => Promise<unknown>]>([
  ['changes their wish', () => wish('something else')],
  ['opts out', () => setOptedOut(reader.id, true)],
  ['leaves', () => db().reader.delete({ where: { id: reader.id } })],
])('drops the answer when the reader %s while the model thinks', async (_name, interrupt) => {
  const slow = await startFakeServer(() => interrupt().then(() => chatReply(bookList(SALT))));
  onTestFinished(() => slow.close());
  await connect('openai', slow.url);
  await wish();
  await answer();
  expect([slow.requests.length, await db().suggestion.count()]).toEqual([1, 0]);
});

it('takes the list from a later block when the first has no text', async () => {
  await connect('anthropic');
  server.answerNext(
    messageReply([
      { type: 'thinking', thinking: '…' },
      { type: 'text', text: '' },
      { type: 'text', text: bookList(SALT) },
    ]),
  );
  await wish();
  await answer();
  expect(await suggested()).toEqual([SALT.title]);
});

it('waits out a busy model, and asks for less after an answer is cut short', async () => {
  await connect();
  server.answerNext({ status: 503, headers: { 'retry-after-ms': '1' } }, chatReply('{"books": [', 'length'));
  await wish();
  await answer();
  expect(server.requests.map(({ body }) => /Suggest (\d+)/.exec(body)![1])).toEqual(['12', '12', '6']);
  expect(await suggested()).toHaveLength(2);
});

const cutShort = messageReply([{ type: 'text', text: bookList(SALT) }], 'max_tokens');

it.each<[string, FakeAnswer[], string]>([
  ['has no text at all', [messageReply([{ type: 'thinking', thinking: '…' }])], 'gave no list of books'],
  ['is malformed', [messageReply([{ type: 'text', text: '{"books": [{"title"' }])], 'gave no list of books'],
  ['is cut short twice', [cutShort, cutShort], 'gave no list of books'],
  ['is a refusal', [messageReply([{ type: 'text', text: bookList(SALT) }], 'refusal')], 'declined this wish'],
  ['names no real book', [messageReply([{ type: 'text', text: bookList(INVENTED) }])], 'None of the model’s books'],
  ['is a time-out', [{ status: 408 }], 'took too long'],
  ['is a 401', [modelError(401, `Bad key ${MODEL_KEY}`)], 'could not be asked'],
])('gives a plain message when the reply %s, and the deck goes on', async (_name, answers, message) => {
  await connect('anthropic');
  server.answerNext(...answers);
  await wish();
  const before = await loadDeck(reader.id);
  await answer();
  expect(await outcome()).toContain(message);
  expect(server.requests).toHaveLength(answers.length);
  expect(await db().suggestion.count()).toBe(0);
  expect(await loadDeck(reader.id)).toEqual(before);
});

it('asks again on request, up to twenty times an hour', async () => {
  await connect();
  await wish();
  await answer();
  await db().attempt.updateMany({ data: { count: 19 } });
  for (const expected of ['found 2 books', '20 wishes an hour']) {
    expect((await callRoute(routes.POST, { token: reader.token, body: {} })).body.state).toBe('asking');
    await answer();
    expect(await outcome()).toContain(expected);
  }
  expect([server.requests.length, await db().suggestion.count()]).toEqual([2, 2]);
});
