import { expect, it, onTestFinished } from 'vitest';
import { clearCaches } from '@/server/platform/config/per-process';
import { connection } from '@/server/platform/db/client';
import { startWebhookReceiver } from '../fake-outgoing';
import { createHousehold, useEverything } from './household';
import { applyEdit, inRounds, listColumns, oddEdits, type Column, type Edit } from './odd-values';

/** Each round gives every column an odd value at once. A JSON column that accepts more than this has a sample tried. */
const ROUNDS = 10;

/** These can rightly close a date, or put a row out of use, which would hide the other columns' values. */
const GATES =
  `clubs.expires_at club_members.is_former dates.deadline connections.kind learned_files.name catalogue_loads.id catalogue_loads.seen_at
  swipes.repeat_of swipes.undone_at date_votes.repeat_of date_votes.undone_at`.split(/\s+/);
const isGate = ({ table, name }: Column) => GATES.includes(`${table}.${name}`);

const describeEdit = ({ column, value }: Edit) => `${column.table}.${column.name} = ${value?.slice(0, 300)}`;

/** Copies every table, and resolves to a function that puts the copies back. */
async function snapshot(): Promise<() => Promise<void>> {
  const { pool } = connection();
  const { rows } = await pool.query(`SELECT tablename FROM pg_tables WHERE schemaname = 'public'`);
  const each = (statement: (table: string) => string) => rows.map(({ tablename }) => statement(tablename)).join(';');
  await pool.query(`CREATE SCHEMA copies; ${each((table) => `CREATE TABLE copies.${table} AS TABLE ${table}`)}`);
  onTestFinished(async () => void (await pool.query('DROP SCHEMA copies CASCADE')));
  return async () => {
    const refill = each((table) => `DELETE FROM ${table}; INSERT INTO ${table} TABLE copies.${table}`);
    await pool.query(`SET LOCAL session_replication_role = replica; ${refill}`);
    clearCaches();
  };
}

/** The edits that the database lets through. It must refuse the others by a check that names the column. */
async function acceptedEdits(column: Column): Promise<Edit[]> {
  const client = await connection().pool.connect();
  const accepted: Edit[] = [];
  const firstRow = `ctid = (SELECT min(ctid) FROM ${column.table})`;
  try {
    await client.query('BEGIN; SAVEPOINT before');
    expect((await client.query(`SELECT FROM ${column.table}`)).rowCount, `rows in ${column.table}`).toBeGreaterThan(0);
    for (const edit of await oddEdits(client, column)) {
      await applyEdit(client, edit, firstRow).then(
        () => accepted.push(edit),
        ({ code, constraint, message }) => {
          expect(code, `${describeEdit(edit)}: ${message}`).toBe('23514');
          expect(constraint).toMatch(new RegExp(`^${column.table}_`));
        },
      );
      await client.query('ROLLBACK TO before');
    }
  } finally {
    await client.query('ROLLBACK');
    client.release();
  }
  return accepted;
}

it('refuses an odd value in any column, or else still answers everybody', async () => {
  const hook = await startWebhookReceiver();
  onTestFinished(() => hook.close());
  const household = await createHousehold(hook.url);
  const putBack = await snapshot();
  const { pool } = connection();

  async function failuresWith(edits: Edit[]): Promise<string[]> {
    await putBack();
    // Where rows must differ, or a check holds for only some of them, the first row alone is changed.
    for (const edit of edits)
      await applyEdit(pool, edit).catch(() =>
        applyEdit(pool, edit, `ctid = (SELECT min(ctid) FROM ${edit.column.table})`).catch(() => undefined),
      );
    return useEverything(
      household,
      edits.some(({ column }) => isGate(column)),
    );
  }

  /** Halves a round that fails, to name the value. */
  async function blame(edits: Edit[]): Promise<string[]> {
    const failures = await failuresWith(edits);
    if (failures.length === 0) return [];
    const half = Math.ceil(edits.length / 2);
    for (const part of edits.length > 1 ? [edits.slice(0, half), edits.slice(half)] : []) {
      const blamed = await blame(part);
      if (blamed.length > 0) return blamed;
    }
    return [`${edits.map(describeEdit).join(', ')} → ${failures.join('; ')}`];
  }

  expect(await failuresWith([])).toEqual([]);
  await putBack();
  const columns = await listColumns(pool);
  const accepted = new Map<Column, Edit[]>();
  for (const column of columns) accepted.set(column, await acceptedEdits(column));

  for (const group of [columns.filter((column) => !isGate(column)), columns.filter(isGate)]) {
    const lists = group.map((column) => accepted.get(column)!);
    for (const edits of inRounds(lists, ROUNDS)) expect(await blame(edits)).toEqual([]);
  }
});
