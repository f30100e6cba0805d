import { beforeEach, expect, it } from 'vitest';
import { POST as nextRoute } from '@/app/api/dates/[code]/next/route';
import { GET as dateRoute } from '@/app/api/dates/[code]/route';
import { POST as winnerRoute } from '@/app/api/dates/[code]/winner/route';
import { GET as listRoute, POST as startRoute } from '@/app/api/dates/route';
import { db } from '@/server/platform/db/client';
import { enqueue } from '@/server/platform/jobs/enqueue';
import { callRoute } from '@test/call-route';
import { runQueued } from '@test/database/jobs';
import { addBooks, addReader } from '@test/database/rows';
import { hostDate, join, Member, requestToJoin } from '@test/dates';
import { expireDatesJob } from './jobs';

const DAY_MS = 24 * 60 * 60 * 1000;
const inDays = (days: number) => new Date(Date.now() + days * DAY_MS);

beforeEach(() => addBooks(12));

it('names the setting that is wrong', async () => {
  const { token } = await addReader();
  for (const body of [
    { expected: 51 },
    { matchPercent: 0 },
    { deadline: inDays(-1).toISOString() },
    { rules: { three_strikes: true } },
  ]) {
    const reply = await callRoute(startRoute, { token, body });
    expect([reply.status, reply.body.error]).toEqual([400, expect.stringContaining(Object.keys(body)[0]!)]);
  }
});

it('closes at its deadline, still confirms a retry, and can be reopened', async () => {
  const host = await hostDate({ deadline: inDays(1).toISOString() });
  const [first, second] = await host.cardIds();
  await host.vote(first, 'right', { swipeId: 'saved' });
  await db().bookDate.updateMany({ data: { deadline: inDays(-0.01) } });
  expect((await host.vote(first, 'right', { swipeId: 'saved' })).status).toBe(200);
  for (const reply of [await host.undo(), await requestToJoin(host.code, 'Late')]) {
    expect(reply.body.code).toBe('date_closed');
  }
  await host.change({ closed: false });
  expect((await host.vote(second, 'right')).status).toBe(200);
});

it("ranks the result, shelves the winner for each reader, and leaves it out of the club's later dates", async () => {
  const host = await hostDate({ expected: 3, allowRereads: true });
  const [member, guest] = [await join(host, await addReader()), await join(host, 'Guest')];
  const [second, best] = (await host.state()).cards;
  for (const voter of [host, member]) await voter.vote(best!.id, 'right');
  await guest.vote(second!.id, 'right');
  expect((await guest.state()).ranking).toEqual([
    { cardId: best!.id, yes: 2, isMatch: false },
    { cardId: second!.id, yes: 1, isMatch: false },
  ]);

  expect((await host.call(nextRoute, {})).body.code).toBe('date_open');
  expect((await member.call(winnerRoute, { cardId: best!.id })).status).toBe(403);
  await host.call(winnerRoute, { cardId: best!.id });
  expect((await host.call(winnerRoute, { cardId: second!.id })).body.code).toBe('date_decided');
  expect(await db().shelfEntry.findMany()).toMatchObject(Array(2).fill({ bookId: best!.bookId, status: 'want' }));
  expect((await member.call(listRoute)).body.dates).toMatchObject([{ isClosed: true, winner: { id: best!.bookId } }]);

  const { code } = (await host.call(nextRoute, {})).body;
  expect((await host.call(nextRoute, {})).body.code).toBe(code);
  expect((await guest.state()).date.nextCode).toBe(code);
  const next = await new Member(code, guest.token).state();
  expect([next.members.length, next.date.expected, next.cards.length]).toEqual([3, 3, 10]);

  const nextHost = new Member(code, host.token);
  await nextHost.call(winnerRoute, { cardId: next.cards[0]!.id });
  const third = await new Member((await nextHost.call(nextRoute, {})).body.code, guest.token).bookIds();
  expect(third).toHaveLength(9);
  expect(third).not.toContain(best!.bookId);
});

it('expires when idle, counting from its last change or its deadline', async () => {
  const [idle, busy] = [await hostDate(), await hostDate({ deadline: inDays(60).toISOString() })];
  const daysLeft = async ({ code }: Member) =>
    Math.round(
      ((await db().bookDate.findUniqueOrThrow({ where: { code } }).club()).expiresAt.getTime() - Date.now()) / DAY_MS,
    );
  expect([await daysLeft(idle), await daysLeft(busy)]).toEqual([30, 90]);

  await db().club.updateMany({ where: { dates: { some: { code: idle.code } } }, data: { expiresAt: inDays(-0.01) } });
  expect((await idle.call(dateRoute)).status).toBe(404);
  expect((await requestToJoin(idle.code, 'Guest')).status).toBe(404);
  await enqueue(expireDatesJob, {});
  await runQueued(expireDatesJob);
  expect(await db().bookDate.findMany()).toMatchObject([{ code: busy.code }]);
});
