import { AsyncLocalStorage } from 'node:async_hooks';
import { PrismaPg } from '@prisma/adapter-pg';
import pg from 'pg';
import { log } from '../config/log';
import { perProcess } from '../config/per-process';
import { PrismaClient, type Prisma } from './generated/client';
import { shareSqlFragments } from './sql-fragments';
import { statementNamer } from './statement-names';

shareSqlFragments();

export type Database = Prisma.TransactionClient;

interface Connection {
  url: string;
  pool: pg.Pool;
  prisma: PrismaClient;
}

const CONNECT_TIMEOUT_MS = 30_000;
const TRANSACTION_TIMEOUT_MS = 120_000;

const state = perProcess('database', () => ({
  connection: undefined as Connection | undefined,
  transactions: new AsyncLocalStorage<{ client: Database | undefined }>(),
}));

export function connect(url: string): void {
  const pool = new pg.Pool({
    connectionString: url,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    idleTimeoutMillis: 60_000,
  });
  // A dropped connection fails its own query. Unheard, its error event would also end the process.
  pool.on('error', (err) => log().warn({ err }, 'A database connection was lost'));
  pool.on('connect', (client) => client.on('error', (err) => log().debug({ err }, 'A database connection failed')));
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

export function inTransaction(): boolean {
  return state.transactions.getStore()?.client !== undefined;
}

/** Runs `work` atomically, or as part of the transaction already open. Keep it short: embedded, all others wait. */
export async function transaction<Result>(
  work: () => Promise<Result>,
  options: { isolationLevel?: Prisma.TransactionIsolationLevel; timeout?: number } = {},
): Promise<Result> {
  if (inTransaction()) return work();
  return connection().prisma.$transaction(
    (client) => {
      const scope: { client: Database | undefined } = { client };
      // Prisma's promises are lazy, so one that `work` returns is awaited while the scope still holds.
      return state.transactions.run(scope, async () => await work()).finally(() => (scope.client = undefined));
    },
    { maxWait: CONNECT_TIMEOUT_MS, timeout: TRANSACTION_TIMEOUT_MS, ...options },
  );
}

/** Holds a named lock, across processes, until the open transaction ends. */
export async function lock(name: string): Promise<void> {
  await db().$executeRaw`SELECT pg_advisory_xact_lock(hashtextextended(${name}, 0))`;
}
