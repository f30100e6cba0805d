import { beforeEach, expect, it } from 'vitest';
import { PATCH as preferencesRoute } from '@/app/api/bookdate/preferences/route';
import { GET as deckRoute } from '@/app/api/bookdate/recommendations/route';
import { GET as pageRoute } from '@/app/api/books/[id]/route';
import { PATCH as changeRoute } from '@/app/api/shelves/[id]/route';
import { POST as addRoute } from '@/app/api/shelves/route';
import { keepCardsOnScreen, viewOf } from '@/client/deck/deck-view';
import type { Deck } from '@/contracts/deck';
import { ownBookId } from '@/contracts/own-books';
import { getCatalogue } from '@/server/core/catalogue/snapshot';
import { db } from '@/server/platform/db/client';
import { callRoute } from '@test/call-route';
import { runQueued } from '@test/database/jobs';
import { addBook, addBooks, addReader } from '@test/database/rows';
import { hostDate } from '@test/dates';
import { connectOpenLibrary, importRows, isbn, waysAsked } from '@test/openlibrary';
import { upcomingJob } from './upcoming';

let token: string;
beforeEach(async () => {
  ({ token } = await addReader());
});

const deck = async (): Promise<Deck> => (await callRoute(deckRoute, { token })).body;
const lookUp = async (): Promise<void> => expect(await runQueued(upcomingJob)).toEqual([]);
async function open(id: string): Promise<void> {
  await callRoute(pageRoute, { token, params: { id } });
  await lookUp();
}

it('fetches covers for the next few cards only, and they reach the cards on screen', async () => {
  const books = await addBooks(40);
  const shown = await deck();
  expect(await db().$queryRaw`SELECT 1 FROM pgboss.job WHERE name = ${upcomingJob.name}`).toEqual([]);
  const library = await connectOpenLibrary(
    books.map(({ title, author }, id) => ({ id, title, author, coverId: id + 1 })),
  );
  for (let visit = 0; visit < 2; visit += 1) await deck().then(lookUp);
  expect(waysAsked(library)).toEqual(Array(8).fill('title'));
  const { upcoming } = keepCardsOnScreen(viewOf(shown), viewOf(await deck()), false);
  expect(upcoming.map(({ coverUrl }) => coverUrl !== null)).toEqual(upcoming.map((_, at) => at < 8));
});

it('asks for a book date’s cards in one request when their ISBNs are known', async () => {
  const books = await addBooks(4);
  await db().bookIdentifier.createMany({
    data: books.map(({ id }, n) => ({ bookId: id, kind: 'isbn13', value: isbn(n) })),
  });
  const library = await connectOpenLibrary(
    books.map(({ title, author }, id) => ({ id, title, author, coverId: id + 1, editions: [{ isbn_13: [isbn(id)] }] })),
  );
  const host = await hostDate();
  await host.state().then(lookUp);
  expect((await host.state()).cards.map(({ coverUrl }) => coverUrl)).toEqual(Array(4).fill(expect.any(String)));
  expect(waysAsked(library)).toEqual(['isbn']);
});

it('fills in a book added by hand when its page is opened, again after a rename, and for its reader alone', async () => {
  await connectOpenLibrary([{ id: 1, title: 'Salt Road', author: 'Ida Venn', coverId: 42, description: 'A walk.' }]);
  const { body: entry } = await callRoute(addRoute, {
    token,
    body: { title: 'Salt Road', author: 'Ida Venn', status: 'want' },
  });
  const id = ownBookId(entry.id);
  const page = async () => (await callRoute(pageRoute, { token, params: { id } })).body;
  const filled = {
    mayFillIn: false,
    credits: [expect.stringContaining('Open Library')],
    book: { description: 'A walk.', coverUrl: expect.any(String) },
  };
  expect(await page()).toMatchObject({ mayFillIn: true, book: { description: null } });
  await lookUp();
  expect(await page()).toMatchObject(filled);
  for (const title of ['Low Tide', 'Salt Road'])
    await callRoute(changeRoute, { token, method: 'PATCH', params: { id: entry.id }, body: { title } });
  expect(await page()).toMatchObject({ book: { description: null } });
  await lookUp();
  expect(await page()).toMatchObject(filled);
  expect((await getCatalogue()).books).toEqual([]);
});

it('fills in the cards of a want-to-read deck', async () => {
  await connectOpenLibrary([{ id: 1, title: 'Salt Road', author: 'Ida Venn', coverId: 42 }]);
  await importRows(token, [{ title: 'Salt Road', author: 'Ida Venn', shelf: 'to-read' }]);
  await callRoute(preferencesRoute, { token, method: 'PATCH', body: { dealFrom: 'want' } });
  await deck().then(lookUp);
  expect((await deck()).recommendations).toMatchObject([{ title: 'Salt Road', coverUrl: expect.any(String) }]);
});

it('takes neither a summary nor another author’s book, and remembers that', async () => {
  const library = await connectOpenLibrary([
    { id: 3, title: 'Summary of Low Tide', author: 'Ian Perl', coverId: 3 },
    { id: 4, title: 'Low Tide', author: 'Mira Voss', coverId: 4 },
  ]);
  const { id } = await addBook({ title: 'Low Tide', author: 'Ian Perl' });
  await open(id);
  await open(id);
  expect((await getCatalogue()).books).toMatchObject([{ coverUrl: null, identifiers: {} }]);
  expect(library.requests).toHaveLength(1);
});

it('asks again after an outage, but not for a book whose question fails', async () => {
  const library = await connectOpenLibrary([]);
  const { id } = await addBook();
  library.answerNext('drop', { status: 500 });
  for (let visit = 0; visit < 3; visit += 1) await open(id);
  expect(library.requests).toHaveLength(2);
});
