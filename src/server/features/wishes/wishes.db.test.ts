import { beforeEach, expect, it } from 'vitest';
import { PUT as savePreferences } from '@/app/api/bookdate/preferences/route';
import { GET as deck } from '@/app/api/bookdate/recommendations/route';
import { GET as preview } from '@/app/api/bookdate/wish/route';
import { GET as search } from '@/app/api/books/route';
import { db } from '@/server/platform/db/client';
import { callRoute } from '@test/call-route';
import { addBook, addBooks, addReader } from '@test/database/rows';

let reader: { token: string };
beforeEach(async () => {
  reader = await addReader();
  await addBook({ title: 'Wings', subjects: ['dragon riders'], popularity: 0.8 });
  await addBook({ title: 'Dragons', popularity: 0.1 });
  await addBook({ title: 'Dragons of Finance', subjects: ['investing'], contentNotes: [], popularity: 0.9 });
  await addBooks(2, (at) => ({
    title: `Tide ${2 - at}`,
    author: 'Ida Venn',
    seriesName: 'Tides',
    seriesPosition: 2 - at,
  }));
});

const found = async (q: string) => (await callRoute(search, { ...reader, query: { q } })).body;
const titles = ({ books }: { books: { title: string }[] }) => books.map(({ title }) => title);

it('searches by subject, after a book of that very title and before others that share the word', async () => {
  expect(titles(await found('dragons'))).toEqual(['Dragons', 'Wings', 'Dragons of Finance']);
  expect((await found('dragons')).wish).toEqual({ labels: ['dragons'], total: 1 });
  expect(titles(await found('Tides series'))).toEqual(['Tide 1', 'Tide 2']);
  expect((await found('wings')).wish).toBeUndefined();
});

it('finds a title that sounds like a wish, beside its author', async () => {
  await addBook({ title: 'Tell No One', author: 'Harlan Coben', popularity: 0.1 });
  expect(titles(await found('Tell No One Coben'))).toEqual(['Tell No One']);
});

it('takes back a card whose book is corrected past a limit', async () => {
  const { id } = await addBook({ pages: 90 });
  await callRoute(savePreferences, { ...reader, body: { customPrompt: 'under 100 pages' } });
  expect((await callRoute(deck, reader)).body.recommendations).toHaveLength(1);
  await db().book.update({ where: { id }, data: { pages: 900 } });
  expect((await callRoute(deck, reader)).body).toMatchObject({ recommendations: [], blockers: [{ rule: 'wish' }] });
});

it('marks the cards that fit, and none when there is no wish', async () => {
  const cards = async () => (await callRoute(deck, reader)).body;
  const fits = async () => (await cards()).recommendations.map(({ fitsWish }: { fitsWish: boolean }) => fitsWish);
  expect((await callRoute(preview, { ...reader, query: { q: 'dragons' } })).body.fitting).toBe(1);
  expect(await fits()).toEqual([null, null, null, null]);
  await callRoute(savePreferences, { ...reader, body: { customPrompt: 'dragons' } });
  expect(await fits()).toEqual([true, false, false, false]);
  expect((await cards()).wishNotice).toMatch(/^That’s the only one that fits/);
});
