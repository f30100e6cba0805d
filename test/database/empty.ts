import { clearCaches } from '@/server/platform/config/per-process';
import { connection } from '@/server/platform/db/client';

export async function emptyDatabase(): Promise<void> {
  await connection().pool.query(`
    DO $$ DECLARE name text; BEGIN
      SET LOCAL session_replication_role = replica;
      FOR name IN SELECT tablename FROM pg_tables
        WHERE schemaname = 'public' AND tablename NOT IN ('_prisma_migrations', 'catalogue_state')
      LOOP EXECUTE format('DELETE FROM %I', name); END LOOP;
      DELETE FROM pgboss.job;
      UPDATE catalogue_state SET epoch = DEFAULT;
    END $$`);
  clearCaches();
}
