import { expect, inject, it } from 'vitest';
import { createInvitation } from '@/server/platform/auth/invitations';
import { db, transaction } from '@/server/platform/db/client';
import { enqueue } from '@/server/platform/jobs/enqueue';
import { runQueued } from '@test/database/jobs';
import { addBooks } from '@test/database/rows';
import { upkeepJob } from './upkeep';

it('queues a job only if its transaction commits', async () => {
  await expect(
    transaction(() => enqueue(upkeepJob, {}).then(() => Promise.reject(new Error('Undone')))),
  ).rejects.toThrow('Undone');
  expect(await db().$queryRaw`SELECT id FROM pgboss.job`).toEqual([]);
});

it.runIf(inject('databaseKind') === 'embedded')(
  'clears what has expired, and analyses a table that has grown',
  async () => {
    const [expired, open] = [await createInvitation(), await createInvitation()];
    await db().invitation.update({ where: { id: expired.id }, data: { expiresAt: new Date(0) } });
    await db().$executeRaw`VACUUM FULL books`;
    await addBooks(300);

    await enqueue(upkeepJob, {});
    expect(await runQueued(upkeepJob)).toEqual([]);
    expect(await db().invitation.findMany()).toMatchObject([{ id: open.id }]);
    expect(await db().$queryRaw`SELECT reltuples::int FROM pg_class WHERE relname = 'books'`).toEqual([
      { reltuples: 300 },
    ]);
  },
);
