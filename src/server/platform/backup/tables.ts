import pg from 'pg';
import { connection } from '@/server/platform/db/client';

export const JOBS_TABLE = 'pgboss.job';

/** Sign-ins belong to the running install: a backup neither holds them nor replaces the key that signs them. */
export const KEPT_IN_PLACE: Record<string, string> = {
  sessions: 'true',
  attempts: 'true',
  settings: `key = 'session-secret'`,
};

export const quote = pg.escapeIdentifier;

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
