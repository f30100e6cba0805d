import pg from 'pg';
import { afterAll, beforeAll, beforeEach, expect, inject, it } from 'vitest';
import { createDatabase, type TestDatabase } from '@test/database/create';
import { migrate } from './migrate';

const first = { name: '1_first', sql: 'CREATE TABLE notes (text text)' };
const second = { name: '2_second', sql: `INSERT INTO notes VALUES ('once')` };

let database: TestDatabase;
let pool: pg.Pool;

beforeAll(async () => {
  database = await createDatabase(inject('databaseKind'));
  pool = new pg.Pool({ connectionString: database.url }).on('error', () => undefined);
});
beforeEach(() => pool.query('DROP TABLE IF EXISTS notes, _prisma_migrations'));
afterAll(async () => {
  await pool.end();
  await database.drop();
});

it('applies each migration once, when several processes start together', async () => {
  await Promise.all([1, 2, 3].map(() => migrate(pool, [first, second])));
  expect((await pool.query('SELECT * FROM notes')).rows).toEqual([{ text: 'once' }]);
});

it('leaves nothing of a migration that fails, and names it', async () => {
  const broken = { name: '2_broken', sql: `${second.sql}; SELECT nonsense` };
  await expect(migrate(pool, [first, broken])).rejects.toThrow(/2_broken failed and changed nothing/);
  expect((await pool.query('SELECT * FROM notes')).rows).toEqual([]);
});

it('refuses a newer database, and an edited migration', async () => {
  await migrate(pool, [first, second]);
  await expect(migrate(pool, [first])).rejects.toThrow(/newer BookDate/);
  await expect(migrate(pool, [first, { ...second, sql: 'SELECT 1' }])).rejects.toThrow(/2_second was edited/);
});
