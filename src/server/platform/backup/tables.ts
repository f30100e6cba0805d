import pg from 'pg';
import { connection } from '@/server/platform/db/client';

export const JOBS_TABLE = 'pgboss.job';

/**
 * Rows that belong to the running install, which a backup neither holds nor replaces: sign-ins and the key that signs
 * them, and invitations, which a backup cannot know to have been used or withdrawn since.
 */
const KEPT_IN_PLACE: Record<string, string> = {
  sessions: 'true',
  attempts: 'true',
  invitations: 'true',
  settings: `key = 'session-secret'`,
};

/** The condition on a table's rows that a backup holds and a restore replaces. */
export const backedUpRows = (table: string): string => `NOT (${KEPT_IN_PLACE[table] ?? 'false'})`;

export const quote = pg.escapeIdentifier;

export type Query = <Row extends pg.QueryResultRow>(sql: string, values?: unknown[]) => Promise<Row[]>;

export function queryOn(client: pg.PoolClient): Query {
  return async <Row extends pg.QueryResultRow>(sql: string, values?: unknown[]) =>
    (await client.query<Row>(sql, values)).rows;
}

/** A plain connection, for SQL that Prisma has no words for. */
export async function withClient<Result>(work: (client: pg.PoolClient) => Promise<Result>): Promise<Result> {
  const client = await connection().pool.connect();
  try {
    const result = await work(client);
    client.release();
    return result;
  } catch (error) {
    // Closing the connection rolls back, and works even when the connection is what failed.
    client.release(true);
    throw error;
  }
}

export function inRawTransaction<Result>(work: (query: Query) => Promise<Result>): Promise<Result> {
  return withClient(async (client) => {
    await client.query('BEGIN');
    const result = await work(queryOn(client));
    await client.query('COMMIT');
    return result;
  });
}
