import { existsSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import path from 'node:path';
import { PGlite, type Extensions } from '@electric-sql/pglite';
import type { Refusal } from '@/contracts/errors';
import { renameOnDisk, syncToDisk, treeOf } from '@/server/platform/config/disk';
import { packageFile } from '@/server/platform/config/package-files';
import { damaged, failedToStart } from './failures';
import { SyncedFS } from './synced-fs';

const SETTINGS = [
  'fsync=on',
  // The default, fdatasync, does nothing in PGlite.
  'wal_sync_method=fsync',
  // The system caches the files anyway, so Postgres's default of 128 MB of buffers would hold them twice.
  'shared_buffers=32MB',
  // With no autovacuum to renew it, a plan made while a table was tiny would go on scanning it as it grows.
  'enable_seqscan=off',
  // What a checkpoint keeps of the log for reuse. It is no limit, as nothing here starts a checkpoint by size.
  'min_wal_size=32MB',
  'max_wal_size=32MB',
  'timezone=UTC',
  // Adds the code and the place of a failure to start.
  'log_error_verbosity=verbose',
];
const startParams = [
  ...PGlite.defaultStartParams.filter((flag) => flag !== '-F'),
  ...SETTINGS.flatMap((setting) => ['-c', setting]),
];

const FAILURE = /(?:FATAL|PANIC): +(?<code>\w{5}): (?<message>.*)[^]*?LOCATION: +(?<place>\w+)/;
/** Too little room or memory, or no permission. */
const MACHINE_AT_FAULT = /^(53|42501)/;
const PART_READ_BY: Record<string, string> = {
  ValidatePgVersion: 'its file PG_VERSION',
  ReadControlFile: 'its control file, pg_control,',
  InitWalRecovery: 'its write-ahead log, pg_wal,',
  ValidateXLOGDirectoryStructure: 'its write-ahead log, pg_wal,',
};

/** Opens the Postgres in a folder, or makes one there. Call it with the data folder locked. */
export async function openPostgres(folder: string, extensions: Extensions = {}): Promise<PGlite> {
  if (!existsSync(folder) || readdirSync(folder).length === 0) await initialise(folder);
  // PGlite would take the folder for a new one, and write an empty database over it.
  if (!existsSync(path.join(folder, 'PG_VERSION'))) throw damaged(folder, 'its file PG_VERSION is missing');
  // A power cut can leave half of this file, which stops Postgres. Our own lock does its job.
  rmSync(path.join(folder, 'postmaster.pid'), { force: true });

  let printed: string[] | undefined = [];
  const onStderr = (line: string): boolean => Boolean(printed?.push(line));
  try {
    return await PGlite.create({ fs: new SyncedFS(folder), startParams, extensions, onStderr });
  } catch (error) {
    throw explain(folder, printed.join('\n')) ?? error;
  } finally {
    printed = undefined;
  }
}

/** A cut during the first initialisation would leave a corrupt folder, so it happens beside it. */
async function initialise(folder: string): Promise<void> {
  const draft = `${folder}.new`;
  rmSync(draft, { recursive: true, force: true });
  mkdirSync(draft);
  const { extract } = await import('tar');
  // Strict, or a file that could not be written would be only a warning.
  const file = packageFile('dist', 'database', 'empty.tar.gz');
  extract({ file, cwd: draft, sync: true, strict: true, maxReadSize: 16 * 1024 });
  treeOf(draft).forEach(syncToDisk);
  renameOnDisk(draft, folder);
}

function explain(folder: string, printed: string): Refusal | undefined {
  const { code = '', message, place = '' } = FAILURE.exec(printed)?.groups ?? {};
  if (MACHINE_AT_FAULT.test(code)) return failedToStart(folder, message);
  const cause = message ?? printed.split('\n').find((line) => line.startsWith('postgres: '));
  return cause ? damaged(folder, `${PART_READ_BY[place] ?? 'one of its files'} cannot be used (${cause})`) : undefined;
}
