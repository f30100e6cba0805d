import { createHash, randomUUID } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import type pg from 'pg';
import { messageOf, Refusal } from '@/contracts/errors';
import { packageFile } from '@/server/platform/config/package-files';

export interface Migration {
  name: string;
  sql: string;
}

// Prisma's own ledger and lock, so that `prisma migrate` agrees with what is done here.
const PRISMA_LOCK = 72707369;
const CREATE_LEDGER = `CREATE TABLE IF NOT EXISTS _prisma_migrations (
  id VARCHAR(36) PRIMARY KEY, checksum VARCHAR(64) NOT NULL, finished_at TIMESTAMPTZ,
  migration_name VARCHAR(255) NOT NULL, logs TEXT, rolled_back_at TIMESTAMPTZ,
  started_at TIMESTAMPTZ NOT NULL DEFAULT now(), applied_steps_count INTEGER NOT NULL DEFAULT 0)`;

export async function readMigrations(): Promise<Migration[]> {
  const folder = packageFile('prisma', 'migrations');
  const entries = await readdir(folder, { withFileTypes: true });
  const names = entries.filter((entry) => entry.isDirectory()).map((entry) => entry.name);
  return Promise.all(
    names.sort().map(async (name) => ({ name, sql: await readFile(path.join(folder, name, 'migration.sql'), 'utf8') })),
  );
}

function checksumOf({ sql }: Migration): string {
  return createHash('sha256').update(sql).digest('hex');
}

/** The migrations that the database lacks. Refuses a database that a newer or altered BookDate wrote. */
export async function pendingMigrations(client: pg.Pool | pg.PoolClient, known: Migration[]): Promise<Migration[]> {
  const ledger = await client.query<{ found: boolean }>(
    `SELECT to_regclass('_prisma_migrations') IS NOT NULL AS found`,
  );
  if (!ledger.rows[0]?.found) return known;

  const { rows } = await client.query<{ name: string; checksum: string }>(
    'SELECT migration_name AS name, checksum FROM _prisma_migrations WHERE finished_at IS NOT NULL',
  );
  for (const { name, checksum } of rows) {
    const migration = known.find((candidate) => candidate.name === name);
    if (!migration) {
      throw new Refusal(
        500,
        'newer_database',
        `The database is from a newer BookDate (migration ${name}). Upgrade BookDate.`,
      );
    }
    if (checksumOf(migration) !== checksum) {
      throw new Refusal(
        500,
        'edited_migration',
        `The migration ${name} was edited after it was applied. Restore that file.`,
      );
    }
  }
  return known.filter(({ name }) => !rows.some((row) => row.name === name));
}

/** Applies each pending migration in a transaction of its own. Several processes may call it at once. */
export async function migrate(pool: pg.Pool, known: Migration[]): Promise<void> {
  const client = await pool.connect();
  try {
    while (await applyNext(client, known));
  } catch (error) {
    await client.query('ROLLBACK');
    throw error;
  } finally {
    client.release();
  }
}

async function applyNext(client: pg.PoolClient, known: Migration[]): Promise<boolean> {
  await client.query(`BEGIN; SELECT pg_advisory_xact_lock(${PRISMA_LOCK}); ${CREATE_LEDGER}`);
  const [next] = await pendingMigrations(client, known);
  if (next) {
    await client.query(next.sql).catch((error: unknown) => {
      throw new Refusal(
        500,
        'migration_failed',
        `The migration ${next.name} failed and changed nothing: ${messageOf(error)}`,
      );
    });
    await client.query(
      `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
       VALUES ($1, $2, $3, now(), 1)`,
      [randomUUID(), checksumOf(next), next.name],
    );
  }
  await client.query('COMMIT');
  return next !== undefined;
}
