import { expect, it } from 'vitest';
import { connection } from '@/server/platform/db/client';
import { readMigrations } from '@/server/platform/db/migrate';
import { ownedTables } from './owned-tables';

it('lists the tables that Postgres has after each migration', async () => {
  const migrations = await readMigrations();
  const client = await connection().pool.connect();
  try {
    await client.query('BEGIN; CREATE SCHEMA replay; SET LOCAL search_path = replay');
    for (const [at, { name, sql }] of migrations.entries()) {
      await client.query(sql);
      const { rows } = await client.query(`SELECT tablename FROM pg_tables WHERE schemaname = 'replay'`);
      expect(ownedTables(migrations.slice(0, at + 1)).toSorted(), `the entry for ${name} in owned-tables.ts`).toEqual(
        rows.map(({ tablename }) => tablename).sort(),
      );
    }
  } finally {
    await client.query('ROLLBACK');
    client.release();
  }
});
