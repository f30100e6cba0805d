import { expect, it } from 'vitest';
import { PUT as favouritesRoute } from '@/app/api/dates/[code]/favourites/route';
import { DELETE as withdrawRoute } from '@/app/api/dates/[code]/nominations/[id]/route';
import { POST as nominateRoute } from '@/app/api/dates/[code]/nominations/route';
import { db } from '@/server/platform/db/client';
import { addBook, addBooks, addReader } from '@test/database/rows';
import { hostDate, join } from '@test/dates';

function markRead(readerId: string, { bookId, title, author }: { bookId: string; title: string; author: string }) {
  return db().shelfEntry.create({ data: { readerId, bookId, title, author, status: 'read', rating: 5 } });
}

it('deals everyone the same deck, by the house rules', async () => {
  await addBooks(60, (index) => ({ pages: index % 2 ? 200 : 900 }));
  const host = await hostDate({ rules: { max_pages: 300 } });
  const before = await host.cardIds();
  const { cards } = await (await join(host, 'Guest')).state();
  expect(cards.map(({ id }) => id)).toEqual(before);
  expect(cards.map(({ pages }) => pages)).toEqual(Array(20).fill(200));
});

it('drops what a new member has read, unless the host allows rereads, and never says why', async () => {
  await addBooks(12, () => ({ tags: ['fantasy'] }));
  const host = await hostDate();
  const card = (await host.state()).cards[0]!;
  await host.vote(card.id, 'right');
  const reader = await addReader();
  await markRead(reader.id, card);
  const member = await join(host, reader);
  expect(await member.bookIds()).not.toContain(card.bookId);
  const { cards } = await host.state();
  expect(cards).toHaveLength(11);
  for (const { reason, becauseOf } of cards) {
    expect(reason).not.toMatch(new RegExp(`${card.title}|${card.author}|${reader.name}`));
    expect(becauseOf).toEqual([]);
  }

  await host.change({ allowRereads: true });
  expect((await member.cardIds())[0]).toBe(card.id);
});

it("follows a guest's favourites", async () => {
  await addBooks(60, () => ({ popularity: 0.6 }));
  const books = await addBooks(8, () => ({ tags: ['horror', 'gothic'], author: 'One Author', popularity: 0.4 }));
  const host = await hostDate();
  const favoriteBookIds = books.slice(0, 3).map(({ id }) => id);
  expect((await host.state()).cards[0]?.author).not.toBe('One Author');
  await (await join(host, 'Guest')).call(favouritesRoute, { favoriteBookIds });
  expect((await host.state()).cards[0]?.author).toBe('One Author');
  expect((await host.bookIds()).filter((id) => favoriteBookIds.includes(id))).toEqual([]);
});

it('moves a liked card up and a refused one down, behind the cards on screen', async () => {
  await addBooks(30);
  const host = await hostDate();
  const guest = await join(host, 'Guest');
  const cards = await guest.cardIds();
  await guest.vote(cards[0], 'up');
  await host.vote(cards[15], 'right');
  await host.vote(cards[1], 'left');
  await host.vote(cards[4], 'left');
  const after = await guest.cardIds();
  expect(after.slice(0, 5)).toEqual([cards[1], cards[2], cards[3], cards[15], cards[5]]);
  expect(after.at(-1)).toBe(cards[4]);
});

it('takes back a replaced card that a member still had on screen', async () => {
  await addBooks(20, () => ({ popularity: 0.3 }));
  const host = await hostDate();
  const guest = await join(host, 'Guest');
  const shown = await guest.cardIds();
  await addBooks(40, () => ({ popularity: 0.9 }));
  const current = await host.cardIds();
  const replaced = shown.find((id) => !current.includes(id));
  expect((await guest.vote(replaced, 'right')).status).toBe(200);
  expect((await host.cardIds())[0]).toBe(replaced);
});

it('keeps dealing until the catalogue runs out, never the same book twice', async () => {
  await addBooks(26);
  const host = await hostDate();
  const seen: string[] = [];
  for (let [card] = (await host.state()).cards; card; [card] = (await host.state()).cards) {
    seen.push(card.bookId);
    await host.vote(card.id, 'left');
  }
  expect([seen.length, new Set(seen).size]).toEqual([26, 26]);
});

it('puts nominations first, and makes them the whole deck when the host says so', async () => {
  await addBooks(25, () => ({ pages: 100 }));
  const long = await addBook({ pages: 900 });
  const host = await hostDate({ rules: { max_pages: 300 } });
  const [guest, other] = [await join(host, 'Guest'), await join(host, 'Other')];
  await guest.call(nominateRoute, { bookId: long.id });
  await other.call(nominateRoute, { bookId: long.id });
  const [top] = (await host.state()).cards;
  expect(top).toMatchObject({ bookId: long.id, reason: 'Nominated by Guest' });

  await host.change({ shortlistOnly: true });
  expect(await other.bookIds()).toEqual([long.id]);
  expect((await other.call(withdrawRoute, {}, top!.id)).status).toBe(403);
  await guest.call(withdrawRoute, {}, top!.id);
  expect(await other.bookIds()).toEqual([]);
  await host.change({ shortlistOnly: false });
  expect(await other.bookIds()).toHaveLength(20);
  expect((await guest.call(nominateRoute, { bookId: 'nothing' })).status).toBe(404);
});

it('says why a liked book has left, and nothing of the others that a newcomer has read', async () => {
  await addBooks(12);
  const host = await hostDate();
  const [leader, unvoted] = (await host.state()).cards;
  await host.vote(leader!.id, 'right');
  await (await join(host, 'Guest')).call(favouritesRoute, { favoriteBookIds: [leader!.bookId, unvoted!.bookId] });
  expect(await host.state()).toMatchObject({ ranking: [], dropped: [{ cardId: leader!.id, why: 'read', yes: 1 }] });
});

it('deals to a theme, which replaces every card that has no vote and is shown to all', async () => {
  await addBooks(30, () => ({ tags: ['romance'] }));
  await addBooks(25, () => ({ tags: ['horror'], popularity: 0.1 }));
  await addBooks(25, () => ({ tags: ['western'], popularity: 0.1 }));
  const host = await hostDate({ customPrompt: 'horror' });
  const guest = await join(host, 'Guest');
  const [voted] = (await guest.state()).cards;
  expect(voted).toMatchObject({ fitsWish: true, reason: 'Fits the theme: horror' });
  await guest.vote(voted!.id, 'right');

  await host.change({ customPrompt: ' westerns ' });
  const { date, theme, cards } = await guest.state();
  expect([date.customPrompt, theme!.wanted]).toEqual(['westerns', ['western']]);
  expect(cards.map(({ tags }) => tags[0])).toEqual(Array(20).fill('western'));
  const [kept] = (await host.state()).cards;
  expect(kept).toMatchObject({ id: voted!.id, fitsWish: false, reason: expect.not.stringContaining('theme') });

  await host.change({ customPrompt: '' });
  expect((await guest.state()).cards[0]).toMatchObject({ fitsWish: null });
  expect((await host.change({ customPrompt: 'x'.repeat(1001) })).status).toBe(400);
});
