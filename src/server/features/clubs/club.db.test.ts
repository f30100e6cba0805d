import { beforeEach, expect, it } from 'vitest';
import { GET as calendarRoute } from '@/app/api/clubs/[code]/books/[id]/calendar/route';
import { PUT as meetingRoute } from '@/app/api/clubs/[code]/books/[id]/meeting/route';
import { PUT as ratingRoute } from '@/app/api/clubs/[code]/books/[id]/rating/route';
import { DELETE as forgetRoute } from '@/app/api/clubs/[code]/books/[id]/route';
import * as clubRoutes from '@/app/api/clubs/[code]/route';
import { DELETE as removeRoute } from '@/app/api/dates/[code]/members/[id]/route';
import * as dateRoutes from '@/app/api/dates/[code]/route';
import { db } from '@/server/platform/db/client';
import { addBooks, addReader } from '@test/database/rows';
import { hostDate, join, requestToJoin } from '@test/dates';

beforeEach(() => addBooks(12));

/** A club of a host and a guest, whose first date has a match for its winner. */
async function clubWithABook(name = 'Thursdays') {
  const host = await hostDate({ name });
  const guest = await join(host, 'Guest');
  const [card] = (await host.state()).cards;
  for (const member of [host, guest]) await member.vote(card!.id, 'right');
  await host.pick(card!.id);
  return { host, guest, card: card!, id: (await host.club()).books[0]!.id };
}

it('lists its books with each member’s stars and their mean, and shelves a reader’s', async () => {
  const { host, guest, card, id } = await clubWithABook();
  await Promise.all([guest.callClub(ratingRoute, { stars: 1 }, id), guest.callClub(ratingRoute, { stars: 1 }, id)]);
  await guest.callClub(ratingRoute, { stars: 2 }, id);
  await host.callClub(ratingRoute, { stars: 5 }, id);
  const next = await host.startNext();
  const [second] = (await next.state()).cards;
  await next.pick(second!.id);
  const { books, members } = await guest.club();
  expect(books).toMatchObject([
    { book: { id: second!.bookId }, mean: null },
    {
      book: { id: card.bookId },
      mean: 3.5,
      ratings: members.map(({ id: memberId }, at) => ({ memberId, stars: [5, 2][at] })),
    },
  ]);
  const entry = () => db().shelfEntry.findFirst({ where: { bookId: card.bookId } });
  expect(await entry()).toMatchObject({ status: 'read', rating: 5 });

  await db().shelfEntry.updateMany({ data: { status: 'dnf' } });
  await host.callClub(ratingRoute, { stars: 1 }, id);
  await host.callClub(ratingRoute, { stars: null }, id);
  expect([await entry(), (await host.club()).books[1]]).toMatchObject([{ status: 'dnf', rating: 1 }, { mean: 2 }]);
  for (const stars of [0, 6, 2.5, '3']) expect((await guest.callClub(ratingRoute, { stars }, id)).status).toBe(400);
  expect((await (await hostDate()).callClub(ratingRoute, { stars: 3 }, id)).status).toBe(404);
});

it('gives the meeting as a calendar file, in which the members’ words stay words', async () => {
  const { host, guest, card, id } = await clubWithABook('Tea; cake, books');
  expect((await guest.callClub(calendarRoute, undefined, id)).body.code).toBe('no_meeting');
  const day = new Date(Date.now() + 20 * 86_400_000).toISOString().slice(0, 10);
  await host.callClub(meetingRoute, { at: `${day}T19:30:00+02:00`, place: 'Hall\r\nEND:VEVENT\rX' }, id);
  const { response } = await guest.callClub(calendarRoute, undefined, id);
  expect(response.headers.get('content-type')).toContain('text/calendar');
  const lines = (await response.text()).replace(/\r\n[ \t]/g, '').split(/[\r\n]+/);
  expect(lines).toEqual(
    expect.arrayContaining([
      `DTSTART:${day.replaceAll('-', '')}T173000Z`,
      `SUMMARY:Tea\\; cake\\, books: ${card.title}`,
      'LOCATION:Hall END:VEVENT X',
      `UID:${id}@bookdate`,
    ]),
  );
  expect((await host.callClub(meetingRoute, { at: '0001-01-01T00:00:00Z' }, id)).status).toBe(400);
  await host.callClub(meetingRoute, { at: null }, id);
  expect((await guest.club()).books[0]!.meeting).toBeNull();
});

it.each(['first', 'next'])('removal from its %s date covers the club, and leaves its history', async (which) => {
  const { host, guest } = await clubWithABook();
  const next = await host.startNext();
  const remover = which === 'first' ? host : next;
  await remover.call(removeRoute, {}, (await remover.state()).members[1]!.id);
  for (const date of [host, next]) expect((await guest.at(date).call(dateRoutes.GET)).status).toBe(401);
  expect(await host.club()).toMatchObject({ members: [{ isHost: true }], books: [{}] });
  expect((await host.state()).matches).toHaveLength(1);
});

it('carries its members and rules to the next date, and leaves a decided one as it was', async () => {
  const { host } = await clubWithABook();
  await host.callClub(clubRoutes.PATCH, { name: 'Fridays', rules: { max_pages: 300 } });
  const next = await host.startNext();
  await next.change({ matchPercent: 51, customPrompt: 'short' });
  const newcomer = await join(next, await addReader());
  await next.change({ closed: true });
  const third = await newcomer.at(await next.startNext()).state();
  expect(third.date).toMatchObject({ name: 'Fridays', rules: { max_pages: 300 }, matchPercent: 51, expected: 3 });
  expect(third.date.customPrompt).toBe('');
  expect((await host.state()).date).toMatchObject({ name: 'Thursdays', rules: {}, matchPercent: 100 });
  expect((await newcomer.club()).dates.map(({ hasSeat }) => hasSeat)).toEqual([true, true, false]);
});

it('keeps one member for someone who joins two of its dates', async () => {
  const host = await hostDate();
  await host.change({ closed: true });
  const next = await host.startNext();
  await host.change({ closed: false });
  const guest = await join(next, 'Guest');
  expect((await requestToJoin(host.code, undefined, guest.token)).body.token).toBe(guest.token);
  expect([(await host.club()).members, (await guest.at(host).state()).members]).toMatchObject([
    [{}, {}],
    [{}, {}],
  ]);
});

it('tells open pages when a date is deleted, keeps its book, and ends with its last date', async () => {
  const { host, card, id } = await clubWithABook();
  const mistake = await host.startNext();
  const { revision } = await host.state();
  await mistake.call(dateRoutes.DELETE);
  const after = await host.state();
  expect([after.date.nextCode, after.revision > revision]).toEqual([null, true]);

  const next = await host.startNext();
  expect((await next.callClub(forgetRoute, {}, id)).status).toBe(409);
  await host.call(dateRoutes.DELETE);
  expect((await next.state()).date).toMatchObject({ hasPast: false, hasPastBooks: true });
  expect(await next.bookIds()).not.toContain(card.bookId);
  await next.callClub(forgetRoute, {}, id);
  expect(await next.bookIds()).toContain(card.bookId);
  await next.call(dateRoutes.DELETE);
  expect(await db().club.count()).toBe(0);
});
