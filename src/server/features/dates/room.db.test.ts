import { expect, it } from 'vitest';
import { db, transaction } from '@/server/platform/db/client';
import { addBooks } from '@test/database/rows';
import { hostDate } from '@test/dates';
import { readRoom } from './room';

it('fetches only new votes, yet notices any change to those it knows', async () => {
  await addBooks(25);
  const host = await hostDate();
  const [a, b, c, d] = await host.cardIds();
  const { id } = await db().bookDate.findFirstOrThrow();
  const voted = async () => (await readRoom(id)).votes.map(({ cardId }) => cardId);
  const undo = (cardId?: string) => db().dateVote.updateMany({ where: { cardId }, data: { undoneAt: new Date() } });
  await host.vote(a, 'right');
  const [known] = (await readRoom(id)).votes;
  await host.vote(b, 'right');
  await host.vote(c, 'right');
  expect((await readRoom(id)).votes[0]).toBe(known);
  expect(await voted()).toEqual([a, b, c]);

  const rolledBack = transaction(async () => {
    await undo(a);
    throw new Error(`Saw ${(await voted()).length}`);
  });
  await expect(rolledBack).rejects.toThrow('Saw 2');
  await undo(b);
  expect(await voted()).toEqual([a, c]);
  await db().dateVote.updateMany({ where: { cardId: a }, data: { cardId: d } });
  expect(await voted()).toEqual([d, c]);
});
