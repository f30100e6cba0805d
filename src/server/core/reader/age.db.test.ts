import { beforeEach, expect, it } from 'vitest';
import { PATCH as changeReader } from '@/app/api/admin/readers/[id]/route';
import * as preferences from '@/app/api/bookdate/preferences/route';
import { GET as deck } from '@/app/api/bookdate/recommendations/route';
import { POST as swipe } from '@/app/api/bookdate/swipe/route';
import { GET as bookPage } from '@/app/api/books/[id]/route';
import { GET as search } from '@/app/api/books/route';
import { GET as dateSearch } from '@/app/api/dates/[code]/books/route';
import { POST as nominate } from '@/app/api/dates/[code]/nominations/route';
import { GET as wall } from '@/app/api/onboarding/wall/route';
import { POST as shelve } from '@/app/api/shelves/route';
import { db } from '@/server/platform/db/client';
import { callRoute } from '@test/call-route';
import { addBook, addBooks, addReader } from '@test/database/rows';
import { hostDate, join } from '@test/dates';

let child: { id: string; token: string };
let grownUpId: string;
let suitable: Set<string>;
beforeEach(async () => {
  child = await addReader();
  const books = await addBooks(6, (at) => ({
    minAge: [6, 7, 7, 8, 8, 9][at],
    tags: ['fantasy'],
    contentNotes: at % 2 ? ['gore'] : [],
  }));
  suitable = new Set(books.map(({ id }) => id));
  grownUpId = (await addBook({ title: 'Title for adults', minAge: 16, popularity: 0.9, tags: ['fantasy'] })).id;
  await addBook({ title: 'Title of unknown age', popularity: 0.9, tags: ['fantasy'] });
});

async function fixAge(fixedAge: number | null) {
  const { token } = await addReader({ isAdmin: true });
  const reply = await callRoute(changeReader, { token, params: { id: child.id }, body: { fixedAge } });
  expect(reply.body).toMatchObject({ fixedAge });
}
const idsOf = (books: { id: string; bookId?: string }[]) => new Set(books.map(({ id, bookId }) => bookId ?? id));
const dealt = async () => idsOf((await callRoute(deck, child)).body.recommendations);
const setRules = (rules: object) => callRoute(preferences.PUT, { ...child, body: { rules } });

it('clears a deck that was dealt before, and a card typed in Prisma Studio', async () => {
  expect(await dealt()).toContain(grownUpId);
  await fixAge(9);
  expect(await dealt()).toEqual(suitable);
  await db().recommendation.create({ data: { readerId: child.id, bookId: grownUpId } });
  expect(await dealt()).toEqual(suitable);
});

it('refuses a request from a card that was dealt before', async () => {
  const { recommendations } = (await callRoute(deck, child)).body;
  const { id } = recommendations.find(({ bookId }: { bookId: string }) => bookId === grownUpId);
  await fixAge(9);
  const reply = await callRoute(swipe, { ...child, body: { recommendationId: id, action: 'right' } });
  expect([reply.body.code, await db().request.count()]).toEqual(['age_fixed', 0]);
});

it('can be lowered by the reader, and lifted only by the admin', async () => {
  await fixAge(9);
  expect(await setRules({ max_age: 18 })).toMatchObject({ status: 403, body: { code: 'age_fixed' } });
  expect((await setRules({})).body.rules).toEqual({ max_age: 9 });
  expect((await setRules({ max_age: 7 })).body.rules).toEqual({ max_age: 7 });
  expect((await callRoute(changeReader, { ...child, params: { id: child.id }, body: { fixedAge: null } })).status).toBe(
    403,
  );
  await setRules({ max_age: 9 });
  await fixAge(null);
  expect(await dealt()).toContain(grownUpId);
});

it('holds in search, on book pages, on the welcome wall and on shelves', async () => {
  await fixAge(9);
  expect(idsOf((await callRoute(search, { ...child, query: { q: 'title' } })).body.books)).toEqual(suitable);
  expect(idsOf((await callRoute(wall, child)).body.books)).toEqual(suitable);
  expect((await callRoute(bookPage, { ...child, params: { id: grownUpId } })).status).toBe(404);
  const { body } = await callRoute(bookPage, { ...child, params: { id: [...suitable][0]! } });
  expect(body.similar.map(({ id }: { id: string }) => suitable.has(id))).toEqual(Array(5).fill(true));
  expect((await callRoute(shelve, { ...child, body: { bookId: grownUpId, status: 'want' } })).status).toBe(403);
});

it('holds in a date, even for a book nominated before the child joined', async () => {
  await fixAge(9);
  const host = await hostDate();
  await host.call(nominate, { bookId: grownUpId });
  const member = await join(host, child);
  expect(new Set(await member.bookIds())).toEqual(suitable);
  expect(JSON.stringify(await member.state())).not.toContain('Title for adults');
  expect(idsOf((await member.call(dateSearch)).body.books)).toEqual(suitable);
  const { id } = await addBook({ minAge: 12 });
  expect((await host.call(nominate, { bookId: id })).body.code).toBe('age_fixed');
});

it('keeps a member’s own age and content rules for the whole date', async () => {
  await setRules({ max_age: 9, avoid_content: ['violence'] });
  const host = await hostDate();
  await join(host, child);
  expect((await host.state()).cards.map(({ minAge }) => minAge).sort()).toEqual([6, 7, 8]);
});
