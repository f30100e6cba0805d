import { beforeEach, expect, it } from 'vitest';
import { PUT as ratingRoute } from '@/app/api/clubs/[code]/books/[id]/rating/route';
import { POST as claimRoute } from '@/app/api/clubs/[code]/claim/route';
import { POST as nominateRoute } from '@/app/api/dates/[code]/nominations/route';
import { GET as dateRoute } from '@/app/api/dates/[code]/route';
import { db } from '@/server/platform/db/client';
import { callRoute } from '@test/call-route';
import { addBook, addBooks, addReader } from '@test/database/rows';
import { hostDate, join, Member } from '@test/dates';
import { claimsFor } from './claiming';

beforeEach(() => addBooks(12));

async function claim(reader: { token: string }, guest: Member, host: Member) {
  const params = { code: (await host.club()).code };
  return callRoute(claimRoute, { token: reader.token, params, body: { token: guest.token } });
}

it('gives a reader a guest’s seats, votes and stars, and the club’s books', async () => {
  const [host, reader] = [await hostDate(), await addReader()];
  const guest = await join(host, 'Guest');
  const [first, , liked] = (await host.state()).cards;
  await guest.vote(liked!.id, 'right');
  await host.pick(first!.id);
  await guest.callClub(ratingRoute, { stars: 4 }, (await host.club()).books[0]!.id);
  const next = await host.startNext();
  const [second] = (await next.state()).cards;
  await next.pick(second!.id);
  const seat = (await guest.state()).me;

  for (const reply of await Promise.all([claim(reader, guest, host), claim(reader, guest, host)]))
    expect(reply.status).toBe(200);
  expect((await new Member(host.code, reader.token).state()).me).toEqual(seat);
  expect(await db().shelfEntry.findMany({ where: { readerId: reader.id }, orderBy: { status: 'asc' } })).toMatchObject([
    { bookId: first!.bookId, status: 'read', rating: 4 },
    { bookId: second!.bookId, status: 'want' },
  ]);
  expect((await guest.call(dateRoute)).status).toBe(401);
  expect((await claim(await addReader(), guest, host)).status).toBe(404);
});

it('undoes a claimed "already read" to what the reader’s shelf said before', async () => {
  const [host, reader] = [await hostDate(), await addReader()];
  const guest = await join(host, 'Guest');
  const { id, bookId, title, author } = (await host.state()).cards[0]!;
  await db().shelfEntry.create({ data: { readerId: reader.id, bookId, title, author, status: 'want' } });
  await guest.vote(id, 'right', { markedAsKnown: true });
  await claim(reader, guest, host);
  expect(await db().shelfEntry.findMany()).toMatchObject([{ status: 'read' }]);
  await new Member(host.code, reader.token).undo();
  expect(await db().shelfEntry.findMany()).toMatchObject([{ status: 'want' }]);
});

it('makes one seat of a reader’s two, so that the other no longer blocks a match', async () => {
  const [host, reader] = [await hostDate(), await addReader()];
  const [guest, own] = [await join(host, 'Guest'), await join(host, reader)];
  const [byGuest, byBoth] = await host.cardIds();
  for (const card of [byGuest, byBoth]) for (const member of [host, guest]) await member.vote(card, 'right');
  await own.vote(byBoth, 'left');
  await guest.call(nominateRoute, { bookId: (await addBook()).id });
  await claim(reader, guest, host);
  const { members, matchVotes, shortlist, me } = await own.state();
  expect([members, matchVotes, shortlist]).toMatchObject([[{}, {}], [{ cardId: byGuest }], [{ memberId: me.id }]]);
  expect(me.votes.map(({ action }) => action)).toEqual(['right', 'left']);
});

it('offers a reader each club that their browser is a guest in', async () => {
  const guests = [
    await join(await hostDate({ name: 'One' }), 'Sam'),
    await join(await hostDate({ name: 'Two' }), 'Sam'),
  ];
  const headers = new Headers({ cookie: guests.map(({ token }, at) => `bookdate-guest-${at}=${token}`).join('; ') });
  expect(await claimsFor(await addReader(), headers)).toMatchObject([{ clubName: 'One' }, { clubName: 'Two' }]);
  expect(await claimsFor(null, headers)).toEqual([]);
});
