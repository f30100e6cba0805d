import { createHash } from 'node:crypto';
import { driver } from './client';

type Value = string | number | boolean | Date | null | readonly string[];

const statements = new WeakMap<TemplateStringsArray, { name: string; text: string }>();

function prepare(parts: TemplateStringsArray): { name: string; text: string } {
  const text = parts.reduce((joined, part, at) => `${joined}$${at}${part}`);
  // By its text, so that connections which share the embedded session agree on what a name means.
  const statement = { name: createHash('sha256').update(`direct ${text}`).digest('base64url'), text };
  statements.set(parts, statement);
  return statement;
}

/**
 * A prepared statement that goes straight to the driver, within the open transaction if there is one. It is for the
 * queries of every swipe, where Prisma's own work would cost more than the database's. All else uses `db()`.
 * Statements that a transaction starts together run in that order, and share one round trip.
 */
export async function direct<Row extends object>(parts: TemplateStringsArray, ...values: Value[]): Promise<Row[]> {
  const { name, text } = statements.get(parts) ?? prepare(parts);
  const through = driver();
  if ('release' in through) {
    const socket = through.connection.stream;
    socket.cork();
    process.nextTick(() => socket.uncork());
  }
  return (await through.query<Row>({ name, text, values })).rows;
}
