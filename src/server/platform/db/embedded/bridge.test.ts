import { once } from 'node:events';
import { connect } from 'node:net';
import { PGlite } from '@electric-sql/pglite';
import fc from 'fast-check';
import pg from 'pg';
import { afterAll, beforeAll, beforeEach, expect, it } from 'vitest';
import { openBridge, type Bridge } from './bridge';
import { encode, MessageReader } from './wire';

let pglite: PGlite;
let bridge: Bridge;
let pool: pg.Pool;

beforeAll(async () => {
  pglite = await PGlite.create();
  bridge = await openBridge(pglite);
  pool = new pg.Pool({ connectionString: bridge.url });
});
beforeEach(() => pool.query('DROP TABLE IF EXISTS notes; CREATE TABLE notes (text text)'));
afterAll(async () => {
  await pool.end();
  await bridge.close();
  await pglite.close();
});

async function writerInTransaction(url: string) {
  const client = new pg.Client(url).on('error', () => undefined);
  await client.connect();
  await client.query(`BEGIN; INSERT INTO notes VALUES ('uncommitted')`);
  return client;
}

it('gives each of many concurrent queries its own answer, errors among them', async () => {
  const numbers = Array.from({ length: 600 }, (_, index) => index);
  const answers = await Promise.all(
    numbers.map((number) =>
      pool.query('SELECT $1::int + 0 / ($1::int % 50) AS n', [number]).then(
        ({ rows }) => rows[0].n,
        (error) => error.code,
      ),
    ),
  );
  expect(answers).toEqual(numbers.map((number) => (number % 50 === 0 ? '22012' : number)));
});

it('lets each connection prepare the same named statement', async () => {
  const doubled = (n: number) => pool.query({ name: 'double', text: 'SELECT $1::int * 2 AS n', values: [n] });
  const answers = await Promise.all(Array.from({ length: 40 }, (_, n) => doubled(n)));
  expect(answers.map(({ rows }) => rows[0].n)).toEqual(Array.from({ length: 40 }, (_, n) => n * 2));
});

it('carries large values both ways', async () => {
  const text = 'é'.repeat(2_000_000);
  expect((await pool.query('SELECT $1::text AS text', [text])).rows[0].text === text).toBe(true);
});

it('rolls back for a connection that leaves mid-transaction', async () => {
  const writer = await writerInTransaction(bridge.url);
  const seen = pool.query('SELECT * FROM notes');
  await writer.end();
  expect((await seen).rows).toEqual([]);
});

it('takes the database back from a connection that sits in a transaction', async () => {
  const impatient = await openBridge(pglite, { idleOwnerTimeoutMs: 50 });
  await writerInTransaction(impatient.url);
  const reader = new pg.Client(impatient.url);
  await reader.connect();
  expect((await reader.query('SELECT * FROM notes')).rows).toEqual([]);
  await reader.end();
  await impatient.close();
});

it('refuses a wrong password, and outlives a client that speaks nonsense', async () => {
  const stranger = new pg.Client(Object.assign(new URL(bridge.url), { password: 'wrong' }).href);
  await expect(stranger.connect()).rejects.toMatchObject({ code: '28P01' });

  const socket = connect(Number(new URL(bridge.url).port), '127.0.0.1').resume();
  socket.write('GET / HTTP/1.1\r\n\r\n');
  await once(socket, 'close');
  expect((await pool.query('SELECT 1 AS n')).rows).toEqual([{ n: 1 }]);
});

it('reads the same messages however the bytes are cut', () => {
  const property = fc.property(fc.array(fc.uint8Array()), fc.integer({ min: 1, max: 20 }), (bodies, step) => {
    const messages = bodies.map((body) => encode('Q', Buffer.from(body)));
    const bytes = Buffer.concat(messages);
    const reader = new MessageReader();
    const next = () => reader.next({ typed: true, maxBytes: 1000 });
    const read = [];
    for (let start = 0; start < bytes.length; start += step) {
      reader.push(bytes.subarray(start, start + step));
      for (let message = next(); message; message = next()) read.push(message);
    }
    expect(read).toEqual(messages);
  });
  fc.assert(property, { seed: 1 });
});
