import fs from 'node:fs';
import path from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { afterAll, afterEach, beforeAll, beforeEach, expect, it, vi } from 'vitest';
import { overwrite, PAGE } from '@test/damage';
import { temporaryFolder } from '@test/server';
import { CHECK_EXTENSIONS, checkDatabase } from './check';
import { checkpoint } from './checkpoint';
import { openPostgres } from './open';

const { fsyncSync } = fs;
const parent = temporaryFolder();
const [sound, folder] = ['sound', 'database'].map((name) => path.join(parent, name));
const inFolder = (name: string) => path.join(folder, name);
const files: Record<string, string> = {};
let syncedAtFirst: Set<number>;

/** The inode of each file or folder that is really synced from now on. */
function watchSyncs(): number[] {
  const inodes: number[] = [];
  vi.spyOn(fs, 'fsyncSync').mockImplementation((descriptor) => {
    fsyncSync(descriptor);
    inodes.push(fs.fstatSync(descriptor).ino);
  });
  return inodes;
}

async function check() {
  const postgres = await openPostgres(folder, CHECK_EXTENSIONS);
  return checkDatabase(postgres).finally(() => postgres.close());
}

beforeAll(async () => {
  const inodes = watchSyncs();
  const postgres = await openPostgres(sound);
  syncedAtFirst = new Set(inodes);
  await postgres.exec(`
    CREATE TABLE books (id int PRIMARY KEY, title text);
    CREATE TABLE notes (id int PRIMARY KEY, text text);
    CREATE TABLE swipes (book_id int REFERENCES books);
    INSERT INTO books SELECT n, repeat(md5(n::text), 10) FROM generate_series(1, 3000) n;
    INSERT INTO notes SELECT n, 'A note' FROM generate_series(1, 3000) n;
    INSERT INTO swipes VALUES (7);
    UPDATE books SET title = 'Changed' WHERE id % 9 = 0;
    DELETE FROM books WHERE id % 10 = 0;
    DELETE FROM notes WHERE id > 500`);
  await postgres.exec('VACUUM notes');
  const { rows } = await postgres.query<{ name: string; file: string }>(
    `SELECT relname AS name, pg_relation_filepath(oid) AS file FROM pg_class WHERE relnamespace = 'public'::regnamespace`,
  );
  for (const { name, file } of rows) files[name] = inFolder(file);
  await postgres.close();
});

beforeEach(() => {
  fs.rmSync(folder, { recursive: true, force: true });
  fs.cpSync(sound, folder, { recursive: true });
});
afterEach(() => vi.restoreAllMocks());
afterAll(() => fs.rmSync(parent, { recursive: true }));

it('syncs a new database, the log at each commit, and tables and folders at a checkpoint', async () => {
  for (const name of ['PG_VERSION', 'postgresql.conf', 'base/5/1259', 'base/5', '..']) {
    expect(syncedAtFirst, name).toContain(fs.statSync(path.join(sound, name)).ino);
  }
  const postgres = await openPostgres(folder);
  const { rows } = await postgres.query<{ name: string }>('SELECT pg_walfile_name(pg_current_wal_lsn()) AS name');
  const inodeOf = (file: string) => fs.statSync(file).ino;
  const synced = watchSyncs();
  for (let commit = 0; commit < 50; commit++) await postgres.exec('INSERT INTO swipes VALUES (1)');
  expect(synced).toEqual(Array(50).fill(inodeOf(inFolder(`pg_wal/${rows[0].name}`))));

  await postgres.exec('CHECKPOINT');
  expect(synced).toEqual(
    expect.arrayContaining([files.swipes, inFolder('global/pg_control'), inFolder('pg_xact')].map(inodeOf)),
  );
  await postgres.close();
});

it('finds nothing wrong with changed, deleted and vacuumed rows, unused pages or half a pid file', async () => {
  fs.appendFileSync(files.books, Buffer.alloc(3 * PAGE));
  fs.appendFileSync(files.books_pkey, Buffer.alloc(PAGE));
  fs.writeFileSync(inFolder('postmaster.pid'), '');
  expect(await check()).toEqual({ rebuilt: [] });
});

it.each([
  ['zeroed last pages', () => overwrite(files.books, -10 * PAGE, Buffer.alloc(10 * PAGE)), /books has lost rows/],
  ['a file cut short', () => fs.truncateSync(files.books, 20 * PAGE), /books has lost rows/],
  ['a changed byte', () => overwrite(files.books, 5 * PAGE - 9, Buffer.from('!')), /table books cannot be read/],
  ['a missing file', () => fs.rmSync(files.notes), /table notes cannot be read/],
  [
    'a table lost with its index',
    () => [files.books, files.books_pkey].forEach((file) => fs.truncateSync(file)),
    /books has lost rows that swipes refers to/,
  ],
])('finds %s', async (_, damage, cause) => {
  damage();
  expect((await check()).damage).toMatch(cause);
});

it('rebuilds a broken index, which loses nothing', async () => {
  overwrite(files.books_pkey, PAGE, Buffer.alloc(PAGE));
  expect(await check()).toEqual({ rebuilt: ['books_pkey'] });
  expect(await check()).toEqual({ rebuilt: [] });
});

const logs = () => fs.readdirSync(inFolder('pg_wal')).filter((name) => name.startsWith('0'));

it('cuts down a log that was kept under a larger limit, and keeps it down', async () => {
  const fillLog = 'INSERT INTO swipes VALUES (1); SELECT pg_switch_wal();'.repeat(6);
  const earlier = await PGlite.create(folder);
  await earlier.exec(fillLog);
  await earlier.close();
  expect(logs().length).toBeGreaterThan(4);

  const postgres = await openPostgres(folder);
  await checkpoint(postgres);
  expect(logs()).toHaveLength(2);
  await postgres.exec(fillLog);
  await checkpoint(postgres);
  expect(logs()).toHaveLength(2);
  expect((await postgres.query('SELECT FROM swipes')).rows).toHaveLength(13);
  await postgres.close();
});

it.each([
  ['PG_VERSION', () => fs.rmSync(inFolder('PG_VERSION'))],
  ['PG_VERSION', () => fs.writeFileSync(inFolder('PG_VERSION'), '')],
  ['pg_control', () => overwrite(inFolder('global/pg_control'), 100, Buffer.from('rot'))],
  ['pg_control', () => fs.rmSync(inFolder('global/pg_control'))],
  ['pg_wal', () => logs().forEach((name) => fs.truncateSync(inFolder(`pg_wal/${name}`)))],
  ['postgresql.conf', () => fs.rmSync(inFolder('postgresql.conf'))],
])('names a damaged %s, and leaves the tables as they are', async (name, damage) => {
  damage();
  const before = fs.readFileSync(files.books);
  await expect(openPostgres(folder)).rejects.toMatchObject({
    code: 'database_damaged',
    message: expect.stringContaining(name),
  });
  expect(fs.readFileSync(files.books).equals(before)).toBe(true);
});
