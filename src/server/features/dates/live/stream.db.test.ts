import { afterEach, beforeEach, expect, it } from 'vitest';
import { GET as eventsRoute } from '@/app/api/dates/[code]/events/route';
import { DELETE as removeRoute } from '@/app/api/dates/[code]/members/[id]/route';
import { DELETE as deleteRoute } from '@/app/api/dates/[code]/route';
import { db } from '@/server/platform/db/client';
import { addBooks } from '@test/database/rows';
import { hostDate, join, type Member } from '@test/dates';
import { FollowedDate } from '@test/event-stream';

let open: FollowedDate[] = [];

async function follow(member: Member): Promise<FollowedDate> {
  const stream = new FollowedDate((await member.call(eventsRoute)).response);
  open.push(stream);
  await stream.until(() => true);
  return stream;
}

beforeEach(() => addBooks(25));
afterEach(async () => {
  await Promise.all(open.map((stream) => stream.close()));
  open = [];
  await expect
    .poll(() => db().dateMember.count({ where: { presentUntil: { not: null } } }), { timeout: 20_000 })
    .toBe(0);
});

it('sends the whole date, then only what changes, and the whole again after a drop', async () => {
  const host = await hostDate();
  const guest = await join(host, 'Guest');
  const [hostScreen, guestScreen] = [await follow(host), await follow(guest)];
  await hostScreen.until(({ members }) => members.every(({ isPresent }) => isPresent));
  const card = hostScreen.state.order[3];
  await guest.vote(card, 'right');
  await hostScreen.until(({ order, members }) => order[0] === card && members[1]?.swiped === 1);
  expect(Object.keys(hostScreen.messages.at(-1)!)).toEqual(['revision', 'members', 'order', 'ranking']);

  await guestScreen.close();
  await hostScreen.until(({ members }) => !members[1]?.isPresent);
  await host.vote(card, 'right');
  const { state } = await follow(guest);
  expect(state.matches).toHaveLength(1);
  expect(await guest.state()).toMatchObject(state);
});

it('tells of a deadline that passes while nobody acts', async () => {
  const screen = await follow(await hostDate());
  await db().bookDate.updateMany({ data: { deadline: new Date() } });
  await screen.until(({ date }) => date.isClosed);
  expect(screen.state.revision).toBe(screen.messages[0]?.revision);
});

it('ends for a member who is removed, and for all when the date is deleted', async () => {
  const host = await hostDate();
  const [hostScreen, guestScreen] = [await follow(host), await follow(await join(host, 'Guest'))];
  await host.call(removeRoute, {}, guestScreen.state.me.id);
  expect(await guestScreen.ended).toBe('gone');
  await host.call(deleteRoute, {});
  expect(await hostScreen.ended).toBe('gone');
});

it('limits the streams of one member', async () => {
  const host = await hostDate();
  for (let n = 0; n < 8; n++) await follow(host);
  expect((await host.call(eventsRoute)).body.code).toBe('too_many_streams');
});
