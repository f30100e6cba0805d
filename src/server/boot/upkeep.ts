import { z } from 'zod';
import { sweepAnchors } from '@/server/core/shelves/anchors';
import { environment } from '@/server/platform/config/environment';
import { connection, db } from '@/server/platform/db/client';
import { checkpoint } from '@/server/platform/db/embedded/checkpoint';
import { defineJob } from '@/server/platform/jobs/job';

/** Clears what has expired, and stands in for the autovacuum and the checkpoints that the embedded database lacks. */
export const upkeepJob = defineJob({
  name: 'upkeep',
  schema: z.object({}),
  queue: { policy: 'short' },
  cron: '*/5 * * * *',
  async run() {
    const past = { lt: new Date() };
    await db().session.deleteMany({ where: { expiresAt: past } });
    await db().invitation.deleteMany({ where: { expiresAt: past } });
    await db().attempt.deleteMany({ where: { resetsAt: past } });
    await sweepAnchors();
    if (environment().databaseUrl) return;

    const { pool } = connection();
    const { rows } = await pool.query<{ name: string }>(
      `SELECT oid::regclass::text AS name FROM pg_class
       WHERE relkind = 'r' AND relnamespace::regnamespace::text IN ('public', 'pgboss', 'pg_catalog')
         AND pg_relation_size(oid) / current_setting('block_size')::int > relpages * 1.1`,
    );
    // The tables that have grown by a tenth, one at a time, so that swipes get their turn in between.
    for (const { name } of rows) await pool.query(`VACUUM (ANALYZE) ${name}`);
    await checkpoint(pool);
  },
});
