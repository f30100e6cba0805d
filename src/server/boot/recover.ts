/** `bookdate restore`, which must work on a database that is too damaged to open. */
import type { RestoreSummary } from '@/contracts/backup';
import { isRefusal, Refusal } from '@/contracts/errors';
import { automaticBackupFile, listAutomaticBackups } from '@/server/platform/backup/automatic';
import type { OnProgress } from '@/server/platform/backup/create';
import { restoreBackup } from '@/server/platform/backup/restore';
import { environment } from '@/server/platform/config/environment';
import { connect, db, disconnect } from '@/server/platform/db/client';
import { replaceEmbedded } from '@/server/platform/db/embedded/start';
import { openDatabase, prepareDatabase } from './open-database';

export interface Recovery extends RestoreSummary {
  file: string;
  /** Newer automatic backups that could not be restored. */
  passedOver: string[];
  /** Where the damaged database now is. */
  damagedFolder?: string;
}

type RestoreOptions = Parameters<typeof restoreBackup>[1];

/** Restores `file`, or without one the newest automatic backup that is sound. */
export async function recover(file: string | undefined, onProgress: OnProgress): Promise<Recovery> {
  const restore = async (options: RestoreOptions): Promise<Recovery> =>
    file ? { ...(await restoreBackup(file, options)), file, passedOver: [] } : restoreNewest(options);
  if (!file) await automaticFiles();

  const database = await openDatabase({ check: true }).catch((error: unknown) => {
    if (!isRefusal(error) || error.code !== 'database_damaged') throw error;
  });
  if (database) {
    try {
      const isNew = !file && (await db().reader.count()) === 0;
      if (!file && !isNew) throw await nothingToRecover();
      return await restore({ onProgress, isNew });
    } finally {
      await database.close();
    }
  }

  const { result, keptAt } = await replaceEmbedded(environment().dataFolder, async (url) => {
    connect(url);
    try {
      await prepareDatabase();
      return await restore({ onProgress, isNew: true });
    } finally {
      await disconnect();
    }
  });
  return { ...result, damagedFolder: keptAt };
}

/** Newest first, and at least one. */
async function automaticFiles(): Promise<string[]> {
  const backups = await listAutomaticBackups();
  if (backups.length > 0) return Promise.all(backups.map(({ name }) => automaticBackupFile(name)));
  throw new Refusal(
    404,
    'unknown_backup',
    `There is no automatic backup in ${environment().dataFolder}. ${OTHER_WAYS}`,
  );
}

const OTHER_WAYS = 'Give a backup’s file, or open a damaged database as it is with `bookdate serve --skip-check`.';

async function restoreNewest(options: RestoreOptions): Promise<Recovery> {
  const passedOver: string[] = [];
  for (const file of await automaticFiles()) {
    try {
      return { ...(await restoreBackup(file, options)), file, passedOver };
    } catch (error) {
      if (!isRefusal(error) || error.code === 'newer_backup') throw error;
      passedOver.push(file);
    }
  }
  throw new Refusal(400, 'damaged_backup', `None of the automatic backups can be restored. ${OTHER_WAYS}`);
}

/** A command with no argument should not be enough to take a working install back a day. */
async function nothingToRecover(): Promise<Refusal> {
  const [newest] = await automaticFiles();
  return new Refusal(
    409,
    'bad_option',
    `The database is working, so nothing was changed. To go back anyway, name the backup: bookdate restore ${newest}`,
  );
}
