import { beforeEach, expect, it } from 'vitest';
import { DELETE as deleteAccountRoute } from '@/app/api/account/route';
import { PUT as policyRoute } from '@/app/api/admin/guests/route';
import { GET as deckRoute } from '@/app/api/bookdate/recommendations/route';
import { GET as booksRoute } from '@/app/api/books/route';
import { POST as accountRoute } from '@/app/api/dates/[code]/account/route';
import { GET as searchRoute } from '@/app/api/dates/[code]/books/route';
import { PUT as favouritesRoute } from '@/app/api/dates/[code]/favourites/route';
import { POST as joinRoute } from '@/app/api/dates/[code]/join/route';
import { DELETE as removeRoute } from '@/app/api/dates/[code]/members/[id]/route';
import { GET as dateRoute } from '@/app/api/dates/[code]/route';
import { POST as startRoute } from '@/app/api/dates/route';
import { removeReader } from '@/server/features/readers/manage';
import { db } from '@/server/platform/db/client';
import { callRoute } from '@test/call-route';
import { addBooks, addReader } from '@test/database/rows';
import { hostDate, join, Member, requestToJoin } from '@test/dates';

beforeEach(() => addBooks(25));

const cookieOf = (response: Response) => ({ cookie: response.headers.getSetCookie()[0]!.split(';')[0]! });

it("a guest's token opens their date and nothing else", async () => {
  const [host, stranger] = [await hostDate(), await hostDate()];
  const guest = await join(host, 'Guest');
  expect((await guest.call(searchRoute)).body.books).toHaveLength(20);
  for (const elsewhere of [deckRoute, booksRoute]) expect((await guest.call(elsewhere)).status).toBe(401);
  expect((await guest.call(startRoute, {})).status).toBe(401);
  expect((await guest.change({ closed: true })).status).toBe(403);
  expect((await new Member(stranger.code, guest.token).call(dateRoute)).status).toBe(404);
  expect((await new Member(host.code, stranger.token).call(dateRoute)).status).toBe(404);
  expect((await new Member(host.code, 'not a token').call(dateRoute)).status).toBe(401);
  expect((await callRoute(dateRoute, { params: { code: host.code } })).status).toBe(401);
  expect(JSON.stringify(await db().clubMember.findMany())).not.toContain(guest.token);
});

it('joining twice keeps one seat, and a second guest of the same name gets a number', async () => {
  const host = await hostDate({}, await addReader({ name: 'Host' }));
  const params = { code: host.code };
  const first = await requestToJoin(host.code, '<b>Sam</b>');
  const headers = cookieOf(first.response);
  expect((await callRoute(dateRoute, { params, headers })).status).toBe(200);
  expect((await callRoute(joinRoute, { params, headers, body: { name: '<b>Sam</b>' } })).body).toEqual(first.body);
  await join(host, '<B>sam</B>');
  const reader = await addReader({ name: 'Reader' });
  await join(host, reader);
  await join(host, reader);
  expect((await host.state()).members).toMatchObject([
    { name: 'Host', isHost: true, isGuest: false },
    { name: '<b>Sam</b>', isGuest: true },
    { name: '<B>sam</B> 2' },
    { name: 'Reader', isHost: false, isGuest: false },
  ]);
  for (const name of [undefined, ' ', 'x'.repeat(61)]) expect((await requestToJoin(host.code, name)).status).toBe(400);
});

it('a date holds 50 members even when they rush it, and then joining is limited', async () => {
  const { code } = await hostDate();
  const replies = await Promise.all(Array.from({ length: 102 }, (_, n) => requestToJoin(code, `Guest ${n}`)));
  const counts = [200, 409, 429].map((wanted) => replies.filter(({ status }) => status === wanted).length);
  expect(counts).toEqual([49, 51, 2]);
});

it('wrong codes are limited, without shutting out a right one', async () => {
  const host = await hostDate();
  expect(host.code).toMatch(/^[0-9a-f]{32}$/);
  const statuses: number[] = [];
  for (let n = 0; n < 21; n++) statuses.push((await requestToJoin(`wrong-${n}`, 'Guest')).status);
  expect(statuses).toEqual([...Array(20).fill(404), 429]);
  expect((await requestToJoin(host.code, 'Guest')).status).toBe(200);
});

it('a member may leave, only the host removes others, and the host can keep them out', async () => {
  const host = await hostDate();
  const [leaver, pest] = [await join(host, 'Leaver'), await join(host, 'Pest')];
  const [hostId, leaverId, pestId] = (await host.state()).members.map(({ id }) => id);
  expect((await pest.call(removeRoute, {}, leaverId)).status).toBe(403);
  expect((await host.call(removeRoute, {}, hostId)).body.code).toBe('host_stays');
  await leaver.call(removeRoute, {}, leaverId);
  await host.call(removeRoute, {}, pestId);
  await host.change({ allowJoining: false });
  expect((await host.state()).members).toHaveLength(1);
  expect((await pest.call(dateRoute)).status).toBe(401);
  expect((await requestToJoin(host.code, 'Pest')).body.code).toBe('date_locked');
});

it('a guest becomes a reader only if the admin allows it, and keeps their swipes', async () => {
  const admin = await addReader({ name: 'Admin', isAdmin: true });
  const guest = await join(await hostDate({}, admin), 'Guest');
  const loved = (await guest.bookIds())[0];
  await guest.call(favouritesRoute, { favoriteBookIds: [loved] });
  const [wanted, read, refused] = (await guest.state()).cards;
  await guest.vote(wanted!.id, 'right');
  await guest.vote(read!.id, 'right', { markedAsKnown: true, rating: 2 });
  await guest.vote(refused!.id, 'left');
  const account = { name: 'Guest', password: 'a long enough password' };
  expect((await guest.call(accountRoute, account)).status).toBe(403);

  await callRoute(policyRoute, { token: admin.token, body: { mayBecomeReaders: true } });
  expect((await guest.call(accountRoute, { ...account, name: 'admin' })).body.code).toBe('name_taken');
  const { body, response } = await guest.call(accountRoute, account);
  expect(body.reader).toMatchObject({ name: 'Guest', isAdmin: false });
  const asReader = await callRoute(dateRoute, { params: { code: guest.code }, headers: cookieOf(response) });
  expect(asReader.body.me.votes).toHaveLength(3);
  expect(await db().shelfEntry.findMany({ orderBy: { status: 'asc' } })).toMatchObject([
    { bookId: read!.bookId, status: 'read', rating: 2, liked: false },
    { bookId: wanted!.bookId, status: 'want' },
  ]);
  expect(await db().preferences.findMany()).toMatchObject([{ favoriteBookIds: [loved] }]);
  expect((await guest.call(dateRoute)).status).toBe(401);
});

it('a guest who sends the form again, as from a second tab, keeps their seat whatever name they give', async () => {
  const host = await hostDate({}, await addReader({ name: 'Sam' }));
  const first = await requestToJoin(host.code, 'Sam');
  const again = { params: { code: host.code }, headers: cookieOf(first.response), body: { name: 'Sam' } };
  expect((await callRoute(joinRoute, again)).body).toEqual(first.body);
  expect((await callRoute(joinRoute, { ...again, body: { name: 'Sammy', joinId: 'b'.repeat(32) } })).body).toEqual(
    first.body,
  );
  expect((await host.state()).members.map(({ name }) => name)).toEqual(['Sam', 'Sam 2']);
  // A program with a cookie jar can still seat one guest after another.
  await callRoute(joinRoute, { ...again, body: { name: 'Pat' } });
  expect((await host.state()).members).toHaveLength(3);
});

it('one joinId is one seat in one date, even once joining has stopped', async () => {
  const [host, other] = [await hostDate(), await hostDate()];
  const send = ({ code }: Member, joinId = 'a'.repeat(32)) =>
    callRoute(joinRoute, { params: { code }, body: { name: 'Sam', joinId } });
  const [first, second] = await Promise.all([send(host), send(host)]);
  await host.change({ allowJoining: false });
  expect([second.body, (await send(host)).body]).toEqual([first.body, first.body]);
  expect((await new Member(host.code, first.body.token).state()).members).toHaveLength(2);
  expect((await send(other)).body.token).not.toBe(first.body.token);
  expect((await send(other, 'short')).status).toBe(400);
});

it.each(['the reader', 'the admin'])('an account deleted by %s leaves its dates, which then match', async (who) => {
  const [host, reader] = [await hostDate({ expected: 3 }), await addReader()];
  const guest = await join(host, 'Guest');
  const leaver = await join(host, reader);
  await hostDate({}, reader);
  const [first, second] = await host.cardIds();
  await leaver.vote(first, 'left');
  for (const member of [host, guest]) await member.vote(first, 'right');
  await Promise.all([
    who === 'the admin' ? removeReader(reader.id) : leaver.call(deleteAccountRoute),
    host.vote(second, 'right'),
  ]);
  const { date, members, matchVotes } = await host.state();
  expect([date.expected, members.length]).toEqual([2, 2]);
  expect(matchVotes.map(({ cardId }) => cardId)).toEqual([first]);
  expect(await db().bookDate.count()).toBe(1);
});
