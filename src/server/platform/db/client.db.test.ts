import { setTimeout as sleep } from 'node:timers/promises';
import { expect, inject, it } from 'vitest';
import { query } from '@test/database/create';
import { connect, db, disconnect, transaction } from './client';

const note = (key: string) => db().setting.create({ data: { key, value: 1 } });
const notes = async () => (await db().setting.findMany({ orderBy: { key: 'asc' } })).map(({ key }) => key);

it('gives each of several transactions its own client, and its own fate', async () => {
  const run = (key: string) =>
    transaction(async () => {
      await note(key);
      expect(await db().setting.count({ where: { key } })).toBe(1);
      if (key === 'b') throw new Error('Rolled back');
    });
  const results = await Promise.allSettled(['a', 'b', 'c'].map(run));
  expect(results.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled']);
  expect(await notes()).toEqual(['a', 'c']);
});

it('writes nothing once its transaction has timed out', async () => {
  const late = transaction(() => sleep(500).then(() => note('late')), { timeout: 50 });
  await expect(late).rejects.toThrow();
  expect(await notes()).toEqual([]);
});

it.runIf(inject('databaseKind') === 'postgres')('keeps times right on a server in another zone', async () => {
  const url = new URL(inject('databaseUrl'));
  url.searchParams.set('options', '-c TimeZone=Pacific/Auckland');
  expect(await query(url.href, 'SHOW TimeZone')).toEqual([{ TimeZone: 'Pacific/Auckland' }]);
  await disconnect();
  connect(url.href);

  const resetsAt = new Date('2020-06-01T12:00:00Z');
  await db().attempt.create({ data: { key: 'written by Prisma', count: 1, resetsAt } });
  expect(await db().$queryRaw`SELECT resets_at AS "resetsAt" FROM attempts`).toEqual([{ resetsAt }]);
});
