import pg from 'pg';
import { connection } from '@/server/platform/db/client';
import type { Migration } from '@/server/platform/db/migrate';

export const JOBS_TABLE = 'pgboss.job';

/** Sign-ins belong to the running install: a backup neither holds them nor replaces the key that signs them. */
export const KEPT_IN_PLACE: Record<string, string> = {
  sessions: 'true',
  attempts: 'true',
  settings: `key = 'session-secret'`,
};

export const quote = pg.escapeIdentifier;

/** BookDate's tables in the first schema of the search path. Any other program's tables there are left alone. */
export async function tablesOf(client: pg.PoolClient, migrations: Migration[]): Promise<string[]> {
  const { rows } = await client.query<{ name: string }>(
    'SELECT tablename AS name FROM pg_tables WHERE schemaname = current_schema() ORDER BY 1',
  );
  return rows.map(({ name }) => name).filter((name) => migrations.some(({ sql }) => sql.includes(`"${name}"`)));
}

/** A transaction on a plain connection, for SQL that Prisma has no words for. */
export async function inRawTransaction<Result>(
  begin: string,
  work: (client: pg.PoolClient) => Promise<Result>,
): Promise<Result> {
  const client = await connection().pool.connect();
  try {
    await client.query(begin);
    const result = await work(client);
    await client.query('COMMIT');
    client.release();
    return result;
  } catch (error) {
    // Closing the connection rolls back, and works even when the connection is what failed.
    client.release(true);
    throw error;
  }
}
