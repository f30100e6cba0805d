import { afterEach, beforeEach, expect, it } from 'vitest';
import { connection, db } from '@/server/platform/db/client';
import { freePort } from '@test/server';
import { serveStudio } from './serve';

let origin: string;
let stop: () => Promise<void>;

beforeEach(async () => {
  const port = await freePort();
  origin = `http://127.0.0.1:${port}`;
  stop = await serveStudio(`${connection().url}?schema=public&connection_limit=5`, port);
});
afterEach(() => stop());

const ask = (body: unknown, from = origin) =>
  fetch(`${origin}/bff`, { method: 'POST', headers: { origin: from }, body: JSON.stringify(body) });
const addBook = (title: string, tags: string) => ({
  sql: `INSERT INTO books (title, author, tags) VALUES ($1, 'Ida Venn', '${tags}') RETURNING title`,
  parameters: [title],
});

it('runs a query from its own page, and none from another site', async () => {
  const query = { procedure: 'query', query: addBook('Salt Road', '{}') };
  expect((await ask(query, 'https://books.example.org')).status).toBe(403);
  expect(await db().book.count()).toBe(0);
  expect(await (await ask(query)).json()).toEqual([null, [{ title: 'Salt Road' }]]);
});

it('saves several rows or none, and names the check that failed', async () => {
  const queries = [addBook('Salt Road', '{}'), addBook('Odd', '{NULL}')];
  expect(await (await ask({ procedure: 'transaction', queries })).json()).toMatchObject([
    { message: expect.stringContaining('books_tags_is_a_flat_list_without_nulls') },
  ]);
  expect(await db().book.count()).toBe(0);
});

it('finds a mistake in typed SQL, and refuses what is no procedure', async () => {
  expect(await (await ask({ procedure: 'sql-lint', sql: 'SELECT titel FROM books' })).json()).toMatchObject([
    null,
    { diagnostics: [{ message: expect.stringContaining('titel') }] },
  ]);
  expect((await ask({ procedure: 'other' })).status).toBe(400);
});
