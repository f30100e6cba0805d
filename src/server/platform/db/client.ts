import { AsyncLocalStorage } from 'node:async_hooks';
import { PrismaPg } from '@prisma/adapter-pg';
import pg from 'pg';
import { log } from '@/server/platform/config/log';
import { perProcess } from '@/server/platform/config/per-process';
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

/** One transaction. Both are set only while it is open. */
interface Scope {
  client?: Database;
  driver?: pg.PoolClient;
}

const CONNECT_TIMEOUT_MS = 30_000;
const TRANSACTION_TIMEOUT_MS = 120_000;

const state = perProcess('database', () => ({
  connection: undefined as Connection | undefined,
  transactions: new AsyncLocalStorage<Scope>(),
}));

/** Notes the connection that Prisma takes for a transaction, for as long as it keeps it. */
function watchTransactions(pool: pg.Pool): void {
  const scopes = new WeakMap<pg.PoolClient, Scope>();
  const checkOut = pool.connect.bind(pool);
  const checkOutFor = async (scope: Scope): Promise<pg.PoolClient> => {
    scope.driver = await checkOut();
    scopes.set(scope.driver, scope);
    return scope.driver;
  };
  pool.connect = ((callback: Parameters<typeof checkOut>[0]) => {
    const scope = state.transactions.getStore();
    return scope && !scope.driver && !callback ? checkOutFor(scope) : checkOut(callback);
  }) as typeof checkOut;
  pool.on('release', (_error, client) => {
    const scope = scopes.get(client);
    if (scope) scope.driver = undefined;
    scopes.delete(client);
  });
}

export function connect(url: string): void {
  const pool = new pg.Pool({
    connectionString: url,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    idleTimeoutMillis: 60_000,
    pipeline: true,
    // Prisma takes every time for UTC, whatever zone the server gives it in.
    onConnect: (client) => client.query(`SET TIME ZONE 'UTC'`),
  });
  watchTransactions(pool);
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

/** The connection under `db()`. */
export function driver(): pg.Pool | pg.PoolClient {
  const scope = state.transactions.getStore();
  if (!scope?.client) return connection().pool;
  if (!scope.driver) throw new Error('The transaction took too long and was rolled back (P2028).');
  return scope.driver;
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
  const scope: Scope = {};
  async function workWith(client: Database): Promise<Result> {
    scope.client = client;
    try {
      return await work();
    } finally {
      scope.client = undefined;
    }
  }
  const limits = { maxWait: CONNECT_TIMEOUT_MS, timeout: TRANSACTION_TIMEOUT_MS, ...options };
  return state.transactions.run(scope, () => connection().prisma.$transaction(workWith, limits));
}

/** Holds a named lock, across processes, until the open transaction ends. */
export async function lock(name: string): Promise<void> {
  await db().$executeRaw`SELECT pg_advisory_xact_lock(hashtextextended(${name}, 0))`;
}
