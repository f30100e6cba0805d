import pg from 'pg';
import { messageOf, Refusal } from '@/contracts/errors';
import { removeLeftovers, takeAutomaticBackup } from '@/server/platform/backup/automatic';
import { environment } from '@/server/platform/config/environment';
import { connect, connection, disconnect } from '@/server/platform/db/client';
import { startEmbedded } from '@/server/platform/db/embedded/start';
import { migrate, pendingMigrations, readMigrations } from '@/server/platform/db/migrate';
import { installJobs } from './job-runner';

const REACH_TIMEOUT_MS = 8000;
const OLDEST_POSTGRES = 15;

export interface OpenDatabase {
  url: string;
  /** It is embedded, and this process runs it. */
  isOwn: boolean;
  close(): Promise<void>;
}

interface OpenOptions {
  /** Refuses a data folder that another process runs. */
  exclusive?: boolean;
  /** Whether to look for damage in an embedded database. Left out, it does so after an unclean stop. */
  check?: boolean;
}

/** Connects to the install's database, migrated. */
export async function openDatabase({ exclusive = false, check }: OpenOptions = {}): Promise<OpenDatabase> {
  const { databaseUrl, dataFolder } = environment();
  const { url, isShared, stop } = databaseUrl
    ? { url: await reachable(databaseUrl), isShared: true, stop: undefined }
    : await startEmbedded(dataFolder, { share: !exclusive, check });
  connect(url);

  async function close(): Promise<void> {
    await disconnect();
    await stop?.();
  }

  try {
    await removeLeftovers({ isAlone: !isShared });
    await prepareDatabase();
  } catch (error) {
    await close();
    throw error;
  }
  return { url, isOwn: !isShared, close };
}

/** Brings the connected database up to this release. */
export async function prepareDatabase(): Promise<void> {
  const { pool } = connection();
  const known = await readMigrations();
  const pending = await pendingMigrations(pool, known);
  const isUpgrade = pending.length > 0 && pending.length < known.length;
  if (isUpgrade && !environment().databaseUrl) await takeAutomaticBackup('before-upgrade');
  if (pending.length > 0) await migrate(pool, known);
  await installJobs();
}

async function reachable(url: string): Promise<string> {
  const client = new pg.Client({ connectionString: url, connectionTimeoutMillis: REACH_TIMEOUT_MS });
  let version: number;
  try {
    await client.connect();
    const { rows } = await client.query<{ server_version: string }>('SHOW server_version');
    version = parseInt(rows[0]?.server_version ?? '');
  } catch (error) {
    const cause = messageOf(error) || (error as NodeJS.ErrnoException).code;
    throw new Refusal(
      503,
      'database_unreachable',
      `The database at ${client.host}:${client.port} cannot be reached (${cause}). Check DATABASE_URL and that Postgres is running.`,
    );
  } finally {
    await client.end();
  }
  if (version < OLDEST_POSTGRES) {
    throw new Refusal(
      500,
      'old_postgres',
      `BookDate needs Postgres ${OLDEST_POSTGRES} or later, and DATABASE_URL leads to ${version}.`,
    );
  }
  return url;
}
