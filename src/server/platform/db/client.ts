import { AsyncLocalStorage } from 'node:async_hooks';
import { PrismaPg } from '@prisma/adapter-pg';
import pg from 'pg';
import { log } from '@/server/platform/config/log';
import { perProcess } from '@/server/platform/config/per-process';
import type { Prisma } from './generated/client';
import { PrismaClient } from './prisma';
import { statementNamer } from './statement-names';

export type Database = Prisma.TransactionClient;

interface Connection {
  url: string;
  pool: pg.Pool;
  prisma: InstanceType<typeof PrismaClient>;
}

/** One transaction. Its client is unset once it ends, for work that it started and did not wait for. */
interface Scope {
  client?: Database;
  onCommit: (() => void)[];
}

const CONNECT_TIMEOUT_MS = 30_000;
const TRANSACTION_TIMEOUT_MS = 120_000;
const JUST_NOW_MS = 2000;

const state = perProcess('database', () => ({
  connection: undefined as Connection | undefined,
  lostConnectionAt: -Infinity,
  transactions: new AsyncLocalStorage<Scope>(),
}));

export function connect(url: string): void {
  const pool = new pg.Pool({
    connectionString: url,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    idleTimeoutMillis: 60_000,
    // Prisma takes every time for UTC, whatever zone the server gives it in.
    onConnect: (client) => client.query(`SET TIME ZONE 'UTC'`),
  });
  // A dropped connection fails its own query. Unheard, its error event would also end the process.
  pool.on('error', (err) => log().warn({ err }, 'A database connection was lost'));
  pool.on('connect', (client) => client.on('error', () => (state.lostConnectionAt = performance.now())));
  state.connection = {
    url,
    pool,
    prisma: new PrismaClient({ adapter: new PrismaPg(pool, { statementNameGenerator: statementNamer() }) }),
  };
}

export async function disconnect(): Promise<void> {
  const { connection } = state;
  state.connection = undefined;
  await connection?.prisma.$disconnect();
  await connection?.pool.end();
}

export function connection(): Connection {
  if (!state.connection) throw new Error('The database is not open. Start BookDate with `bookdate serve`.');
  return state.connection;
}

/**
 * The client to query with. Inside `transaction` it is that transaction's own, which matters on the embedded
 * database: there a query from outside would wait for the transaction for ever.
 */
export function db(): Database {
  return state.transactions.getStore()?.client ?? connection().prisma;
}

/** The driver gives no code to the errors of a lost connection or a full pool, so ask this after one without a code. */
export function isDatabaseStruggling(): boolean {
  return performance.now() - state.lostConnectionAt < JUST_NOW_MS || Boolean(state.connection?.pool.waitingCount);
}

export function inTransaction(): boolean {
  return state.transactions.getStore()?.client !== undefined;
}

/** Runs `work` atomically, or as part of the transaction already open. Keep it short: embedded, all others wait. */
export async function transaction<Result>(
  work: () => Promise<Result>,
  options: { isolationLevel?: Prisma.TransactionIsolationLevel; timeout?: number } = {},
): Promise<Result> {
  if (inTransaction()) return work();
  const scope: Scope = { onCommit: [] };
  async function workWith(client: Database): Promise<Result> {
    scope.client = client;
    try {
      return await work();
    } finally {
      scope.client = undefined;
    }
  }
  const limits = { maxWait: CONNECT_TIMEOUT_MS, timeout: TRANSACTION_TIMEOUT_MS, ...options };
  const result = await state.transactions.run(scope, () => connection().prisma.$transaction(workWith, limits));
  for (const tell of scope.onCommit) tell();
  return result;
}

/** Calls `tell` once others can see what has been written: when the open transaction commits, or else now. */
export function afterCommit(tell: () => void): void {
  const scope = state.transactions.getStore();
  if (scope?.client) scope.onCommit.push(tell);
  else tell();
}

/** Holds a named lock, across processes, until the open transaction ends. */
export async function lock(name: string): Promise<void> {
  await db().$executeRaw`SELECT pg_advisory_xact_lock(hashtextextended(${name}, 0))`;
}
