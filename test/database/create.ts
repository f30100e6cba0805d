import { randomUUID } from 'node:crypto';
import { PGlite } from '@electric-sql/pglite';
import pg from 'pg';
import { openBridge } from '@/server/platform/db/embedded/bridge';

export type DatabaseKind = 'embedded' | 'postgres';

export interface TestDatabase {
  url: string;
  drop(): Promise<void>;
}

/** A Postgres server whose user may create databases. Tests that need one skip without it. */
export const TEST_POSTGRES = process.env.BOOKDATE_TEST_POSTGRES;

export async function query<Row extends pg.QueryResultRow>(
  url: string,
  sql: string,
  values?: unknown[],
): Promise<Row[]> {
  const client = new pg.Client(url);
  // A server that is killed fails the query. Unheard, the event would end the test as well.
  client.on('error', () => undefined);
  await client.connect();
  try {
    return (await client.query<Row>(sql, values)).rows;
  } finally {
    await client.end();
  }
}

/** A database with no tables. */
export async function createDatabase(kind: DatabaseKind): Promise<TestDatabase> {
  if (kind === 'embedded') {
    const pglite = await PGlite.create();
    const bridge = await openBridge(pglite);
    return { url: bridge.url, drop: () => bridge.close().then(() => pglite.close()) };
  }
  if (!TEST_POSTGRES) throw new Error('Set BOOKDATE_TEST_POSTGRES to a Postgres URL.');
  const name = `bookdate_test_${randomUUID().replaceAll('-', '')}`;
  await query(TEST_POSTGRES, `CREATE DATABASE ${name}`);
  const url = Object.assign(new URL(TEST_POSTGRES), { pathname: name }).href;
  return { url, drop: async () => void (await query(TEST_POSTGRES, `DROP DATABASE ${name} WITH (FORCE)`)) };
}
