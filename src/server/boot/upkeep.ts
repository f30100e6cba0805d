import { z } from 'zod';
import { sweepAnchors } from '@/server/core/shelves/anchors';
import { environment } from '@/server/platform/config/environment';
import { connection, db } from '@/server/platform/db/client';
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
    await pool.query('CHECKPOINT');
    await dropSpareLog();
  },
});

/** A log file that was set aside under a larger `max_wal_size` goes only once it has been used, so this uses them up. */
async function dropSpareLog(): Promise<void> {
  const { pool } = connection();
  const { rows } = await pool.query<{ spare: number }>(
    `SELECT (count(*) - pg_size_bytes(current_setting('max_wal_size')) / max(size))::int AS spare
     FROM pg_ls_waldir() WHERE name >= pg_walfile_name(pg_current_wal_insert_lsn())`,
  );
  for (let spare = rows[0]!.spare; spare > 0; spare--) {
    await pool.query('SELECT pg_switch_wal()');
    await pool.query('CHECKPOINT');
  }
}
