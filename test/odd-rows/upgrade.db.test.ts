import path from 'node:path';
import type pg from 'pg';
import { expect, it } from 'vitest';
import { weeklyQuota } from '@/server/core/requests/quota';
import { loadDeck } from '@/server/features/deck/load-deck';
import { listOddRows } from '@/server/features/odd-rows/odd-rows';
import { removeReader } from '@/server/features/readers/manage';
import { createBackup } from '@/server/platform/backup/create';
import { storedColumns } from '@/server/platform/backup/load';
import { restoreBackup } from '@/server/platform/backup/restore';
import { queryOn } from '@/server/platform/backup/tables';
import { environment } from '@/server/platform/config/environment';
import { connection, db } from '@/server/platform/db/client';
import { readMigrations } from '@/server/platform/db/migrate';
import { firstRow, released, restoreLines, type Line } from '../releases/first-backup';
import { applyEdit, inRounds, listColumns, oddEdits, type Edit } from './odd-values';

type Client = pg.Pool | pg.PoolClient;

const ROUNDS = 8;
const HIT = { rule: 'max_pages', message: 'Short', warning: false, moment: 'top' };
const ALIAS = { title: 'Sea Lane', author: 'I. Venn' };
const NAME = { title: 'Salt Road', author: 'Ida Venn' };

/** A column, an odd value as a backup spells it, and what is left of it. Each goes in its table's first row. */
const CASES: [string, unknown, unknown][] = [
  ['books.tags', ['fantasy', null, 'dark'], ['fantasy', 'dark']],
  ['books.read_alike_ids', [['a'], ['b']], ['a', 'b']],
  ['books.aliases', [7, ALIAS, { title: 'No author' }, null], [ALIAS]],
  ['books.series_position', 'NaN', null],
  ['book_records.facts', { ...NAME, pages: 0, year: 1999, tags: ['dark', 7] }, { ...NAME, year: 1999, tags: ['dark'] }],
  [
    'preferences.rules',
    { max_pages: 'many', standalones: true, exclude_tags: ['horror', 7], only_tags: 'cosy' },
    { standalones: true, exclude_tags: ['horror'], only_tags: ['cosy'] },
  ],
  ['preferences.leanings', { 'tag:dark': 'less', 'tag:cosy': 7 }, { 'tag:dark': 'less' }],
  ['preferences.favorite_book_ids', null, []],
  ['preferences.custom_prompt', 'a'.repeat(1001), 'a'.repeat(1000)],
  ['dates.rules', null, {}],
  ['dates.expires_at', 'infinity', expect.stringMatching(/^9999-/)],
  ['recommendations.rule_hits', {}, []],
  ['date_cards.rule_hits', [{ ...HIT, rule: 'none' }, HIT], [HIT]],
  ['shelf_entries.identifiers', { isbn13: [7, '9780141439518'], asin: 7 }, { isbn13: ['9780141439518'] }],
  [
    'shelf_entries.last_imported',
    { goodreads: { status: 'read', coAuthors: 7 }, libby: null },
    { goodreads: { status: 'read' } },
  ],
  ['shelf_entries.date_read', '290000-01-01', null],
  [
    'swipes.previous_entry',
    { status: 'read', rating: 'five', liked: true },
    { status: 'read', rating: null, liked: true },
  ],
  ['swipes.rating', 'Infinity', null],
  ['catalogue_sources.task', 'running', null],
];

function withOddRows(): Line[] {
  const lines = released();
  for (const [place, odd] of CASES) {
    const [table, column] = place.split('.') as [string, string];
    firstRow(lines, table)[column] = odd;
  }
  return lines;
}

async function expectRepaired(client: Client): Promise<void> {
  const lines = released();
  for (const [place, , repaired] of CASES) {
    const [table, column] = place.split('.') as [string, string];
    const { id, key, reader_id, club_id } = firstRow(lines, table);
    // A date's expiry has since become its club's.
    const [now, where] = place === 'dates.expires_at' ? ['clubs', { id: club_id }] : [table, { id, key, reader_id }];
    const { rows } = await client.query(`SELECT to_jsonb(${now}) AS row FROM ${now} WHERE to_jsonb(${now}) @> $1`, [
      where,
    ]);
    expect.soft(rows[0].row[column], place).toEqual(repaired);
  }
  const { rows: repairs } = await client.query(`SELECT table_name || '.' || column_name AS place, * FROM repairs`);
  expect(repairs.map(({ place }) => place).sort()).toEqual(CASES.map(([place]) => place).sort());
  const book = firstRow(lines, 'books');
  expect(repairs.find(({ place }) => place === 'books.tags')).toMatchObject({
    ...{ row_key: `id = ${book.id}`, label: book.title, reader_id: null },
    ...{ old_value: '{fantasy,NULL,dark}', new_value: '{fantasy,dark}' },
  });
  expect((await client.query(`SELECT FROM books WHERE id = $1 AND edited_fields = '{}'`, [book.id])).rowCount).toBe(1);
}

/** Gives `work` a database as 1.0.0 left it, and a function that upgrades it. */
async function atFirstRelease(
  lines: Line[],
  work: (client: pg.PoolClient, upgrade: () => Promise<void>) => Promise<void>,
) {
  const migrations = await readMigrations();
  const age = lines[0]!.migrations!.length;
  const client = await connection().pool.connect();
  try {
    await client.query('BEGIN; CREATE SCHEMA old; SET LOCAL search_path = old');
    for (const { sql } of migrations.slice(0, age)) await client.query(sql);
    await client.query('SET LOCAL session_replication_role = replica; DELETE FROM catalogue_state');
    for (const { table, rows } of lines.filter((line) => line.rows))
      await client.query(
        `INSERT INTO ${table} SELECT ${await storedColumns(queryOn(client), table!)} FROM jsonb_populate_recordset(NULL::${table}, $1)`,
        [JSON.stringify(rows)],
      );
    await client.query('SET LOCAL session_replication_role = origin');
    await work(client, async () => {
      for (const { sql } of migrations.slice(age)) await client.query(sql);
    });
  } finally {
    await client.query('ROLLBACK');
    client.release();
  }
}

it('repairs nothing of what 1.0.0 itself stored, and leaves another program’s table alone', () =>
  atFirstRelease(released(), async (client, upgrade) => {
    await client.query(`CREATE TABLE theirs AS SELECT '{NULL}'::text[] AS list`);
    await upgrade();
    expect((await client.query('TABLE repairs')).rows).toEqual([]);
    expect((await client.query('TABLE theirs')).rows).toEqual([{ list: [null] }]);
  }));

it('keeps what is sound of each odd value in a 1.0.0 database, and notes the old one', () =>
  atFirstRelease(withOddRows(), async (client, upgrade) => {
    await upgrade();
    await expectRepaired(client);
  }));

const FIRST_LINKS = [
  { label: 'A library near you', url: 'https://search.worldcat.org/search?q={title}+{author}' },
  { label: 'Open Library', url: 'https://openlibrary.org/search?title={title}&author={author}' },
  { label: 'Bookshop.org', url: 'https://bookshop.org/search?keywords={title}+{author}' },
];

it.each([
  ['forgets links that were saved unchanged, so that the defaults apply', FIRST_LINKS, 0],
  ['keeps links that the admin changed', FIRST_LINKS.slice(1), 1],
])('%s', (_name, links, kept) =>
  atFirstRelease(released(), async (client, upgrade) => {
    await client.query(`INSERT INTO settings VALUES ('where-to-get', $1)`, [JSON.stringify(links)]);
    await upgrade();
    expect((await client.query(`SELECT FROM settings WHERE key = 'where-to-get'`)).rowCount).toBe(kept);
  }),
);

it('mends the rows that every reader depends on', () =>
  atFirstRelease(released(), async (client, upgrade) => {
    await client.query(`
      INSERT INTO settings VALUES ('request-quota', '1e12'), ('session-secret', '{}');
      INSERT INTO book_identifiers SELECT 'constructor', '1', min(id) FROM books;
      UPDATE books SET id = repeat('a', 201) WHERE id = (SELECT min(book_id) FROM swipes);
      DELETE FROM catalogue_state`);
    await upgrade();
    const { rows } = await client.query(`SELECT
      (SELECT json_object_agg(key, value) FROM settings WHERE key NOT LIKE 'shelves%') AS settings,
      (SELECT count(*)::int FROM catalogue_state) AS states, (SELECT max(length(book_id)) FROM swipes) AS longest,
      (SELECT old_value FROM repairs WHERE table_name = 'book_identifiers') AS kind`);
    expect(rows).toEqual([{ settings: { 'request-quota': 1000 }, states: 1, longest: 36, kind: 'constructor' }]);
  }));

it('upgrades whatever 1.0.0 let into any column', () =>
  atFirstRelease(released(), async (client, upgrade) => {
    const lists: Edit[][] = [];
    for (const column of await listColumns(client)) lists.push(await oddEdits(client, column));
    for (const edits of inRounds(lists, ROUNDS)) {
      // Without triggers, which an odd revision would stop.
      await client.query('SAVEPOINT round; SET LOCAL session_replication_role = replica');
      for (const edit of edits) {
        await client.query('SAVEPOINT edit');
        await applyEdit(client, edit).catch(() => client.query('ROLLBACK TO edit'));
      }
      await client.query('SET LOCAL session_replication_role = origin');
      await upgrade();
      expect((await client.query('TABLE repairs')).rowCount).toBeGreaterThan(0);
      await client.query('ROLLBACK TO round');
    }
  }));

it('restores a 1.0.0 backup that holds odd rows, and forgets a reader’s old values with the reader', async () => {
  const lines = withOddRows();
  await restoreLines(lines);
  await expectRepaired(connection().pool);

  const readerId = String(firstRow(lines, 'preferences').reader_id);
  expect((await loadDeck(readerId)).round.swiped.length).toBeGreaterThan(0);
  expect((await listOddRows()).repairs).toContainEqual(
    expect.objectContaining({ column: 'leanings', label: 'Reader' }),
  );
  await removeReader(readerId);
  const left = await db().repair.findMany({ distinct: 'tableName', orderBy: { tableName: 'asc' } });
  expect(left.map(({ tableName }) => tableName).sort()).toEqual(['book_records', 'books', 'catalogue_sources']);
});

it('restores a backup made after the quota was lifted, which stores JSON’s null', async () => {
  await weeklyQuota.set(null);
  const file = path.join(environment().dataFolder, 'null.bookdate');
  await createBackup(file);
  await weeklyQuota.set(3);
  await restoreBackup(file);
  expect(await weeklyQuota.get()).toBeNull();
});
