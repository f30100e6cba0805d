import { beforeEach, expect, it } from 'vitest';
import { POST as nominateRoute } from '@/app/api/dates/[code]/nominations/route';
import { db } from '@/server/platform/db/client';
import { addBooks, addReader } from '@test/database/rows';
import { hostDate, join } from '@test/dates';

beforeEach(() => addBooks(12));

it.each([
  ['the host', { closed: true }, { closed: false }],
  ['the deadline', { deadline: new Date(0) }, { deadline: new Date(Date.now() + 86_400_000).toISOString() }],
])('keeps votes that come after a close by %s, and counts them when voting reopens', async (_by, closing, opening) => {
  const host = await hostDate();
  const guest = await join(host, 'Guest');
  const [first, second] = await host.cardIds();
  await host.vote(first, 'right');
  await db().bookDate.updateMany({ data: closing });
  for (const swipeId of ['late', 'late', 'second tab'])
    expect((await guest.vote(first, 'right', { swipeId })).body).toMatchObject({ matched: false, late: true });
  await guest.vote(second, 'right', { swipeId: 'regretted' });
  await guest.undo('regretted');
  expect(await host.state()).toMatchObject({
    members: [{ late: 0 }, { late: 1, swiped: 0 }],
    ...{ matches: [], ranking: [{ cardId: first, yes: 1 }], lateYeses: [{ cardId: first, yes: 1 }] },
  });

  await host.change(opening);
  const { members, matchVotes, lateYeses } = await guest.state();
  expect([members[1], matchVotes, lateYeses]).toMatchObject([{ late: 0, swiped: 1 }, [{ cardId: first }], []]);
});

it('keeps a late change of mind, and leaves the result alone until voting reopens', async () => {
  const host = await hostDate();
  const guest = await join(host, 'Guest');
  const [card] = await host.cardIds();
  for (const member of [host, guest]) await member.vote(card, 'right', { swipeId: 'yes' });
  await host.change({ closed: true });
  for (const reply of [await guest.undo('yes'), await guest.undo('yes'), await guest.vote(card, 'left')])
    expect(reply.status).toBe(200);
  expect((await host.state()).matches).toHaveLength(1);
  await host.change({ closed: false });
  expect(await guest.state()).toMatchObject({ matches: [], me: { votes: [{ action: 'left' }] } });
});

it('shelves a late "already read" at once, and takes it back on undo', async () => {
  const host = await hostDate();
  const reader = await join(host, await addReader());
  const [card] = await host.cardIds();
  await host.change({ closed: true });
  await reader.vote(card, 'right', { markedAsKnown: true });
  expect(await db().shelfEntry.findMany()).toMatchObject([{ status: 'read' }]);
  await reader.undo();
  expect(await db().shelfEntry.count()).toBe(0);
});

it('offers the host the whole shortlist when no book got a yes', async () => {
  const host = await hostDate({ shortlistOnly: true });
  for (const { id: bookId } of await addBooks(17)) await host.call(nominateRoute, { bookId });
  const cardIds = await host.cardIds();
  await host.vote(cardIds[0], 'left');
  expect((await host.state()).ranking).toEqual([]);
  await host.change({ closed: true });
  expect((await host.state()).ranking.map(({ cardId }) => cardId)).toEqual([...cardIds.slice(1), cardIds[0]]);
  expect((await host.pick(cardIds[3])).status).toBe(200);
});
