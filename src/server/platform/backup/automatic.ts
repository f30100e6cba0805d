import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, rm, stat, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { backupReasonSchema, type AutomaticBackup, type BackupReason } from '@/contracts/backup';
import { isRefusal, Refusal } from '@/contracts/errors';
import { environment } from '@/server/platform/config/environment';
import { log } from '@/server/platform/config/log';
import { createBackup } from './create';
import { ABANDONED_AFTER_MS, dropLeftoverTables, removeLeftoverFiles } from './leftovers';
import { tryRestoring } from './trial';

const KEPT: Record<BackupReason, number> = { daily: 5, 'before-upgrade': 3, 'before-restore': 3 };
const NAME = /^(?<reason>[a-z-]+)-(?<day>\d{4}-\d\d-\d\d)T(?<time>\d\d-\d\d-\d\d)\.(?<ms>\d{3})Z\.bookdate$/;

const folderName = (): string => path.join(/* turbopackIgnore: true */ environment().dataFolder, 'backups');

export async function backupFolder(): Promise<string> {
  await mkdir(folderName(), { recursive: true, mode: 0o700 });
  return folderName();
}

const fileFor = async (name: string): Promise<string> =>
  path.join(/* turbopackIgnore: true */ await backupFolder(), name);

/** Holds why a backup failed its trial. It is a file, so that it is known while the database is damaged too. */
const problemFileFor = (name: string): Promise<string> => fileFor(`${name}.problem`);

/** Newest first. */
export async function listAutomaticBackups(): Promise<AutomaticBackup[]> {
  const folder = folderName();
  if (!existsSync(/* turbopackIgnore: true */ folder)) return [];
  const backups: AutomaticBackup[] = [];
  for (const name of await readdir(/* turbopackIgnore: true */ folder)) {
    const { reason: word, day, time = '', ms } = NAME.exec(name)?.groups ?? {};
    const reason = backupReasonSchema.safeParse(word).data;
    if (!reason) continue;
    backups.push({
      name,
      reason,
      createdAt: `${day}T${time.replaceAll('-', ':')}.${ms}Z`,
      bytes: (await stat(await fileFor(name))).size,
      problem: await readFile(/* turbopackIgnore: true */ await problemFileFor(name), 'utf8').catch(() => null),
    });
  }
  return backups.sort((a, b) => b.createdAt.localeCompare(a.createdAt));
}

export async function automaticBackupFile(name: string): Promise<string> {
  if (!(await listAutomaticBackups()).some((backup) => backup.name === name)) {
    throw new Refusal(404, 'unknown_backup', 'There is no such backup.');
  }
  return fileFor(name);
}

export async function takeAutomaticBackup(reason: BackupReason): Promise<void> {
  await createBackup(await fileFor(`${reason}-${new Date().toISOString().replaceAll(':', '-')}.bookdate`));
}

async function passesTrial({ name }: AutomaticBackup): Promise<boolean> {
  try {
    await tryRestoring(await fileFor(name));
    return true;
  } catch (error) {
    if (!isRefusal(error)) throw error;
    const problem = error.message.replace(' Nothing was changed.', '');
    await writeFile(await problemFileFor(name), problem);
    log().error({ backup: name, problem }, 'A backup cannot be restored, so older ones are being kept');
    return false;
  }
}

/**
 * Removes the oldest backups, but only once the newest has been restored in a trial. `tryAnyway` holds the trial even
 * with nothing to remove. Separate from taking a backup, since the oldest may be the very one that is being restored.
 */
export async function pruneAutomaticBackups({ tryAnyway = false } = {}): Promise<void> {
  const backups = await listAutomaticBackups();
  const room = { ...KEPT };
  // One that failed its trial takes no sound one's place.
  const surplus = backups.filter(({ reason, problem }) => (problem === null ? --room[reason] < 0 : room[reason] <= 0));
  if (!backups[0] || (surplus.length === 0 && !tryAnyway) || !(await passesTrial(backups[0]))) return;
  for (const { name } of surplus) {
    await rm(await fileFor(name), { force: true });
    await rm(await problemFileFor(name), { force: true });
  }
}

/** `isAlone` says that no backup or restore can be running, so that even fresh working files are leftovers. */
export async function removeLeftovers({ isAlone = false } = {}): Promise<void> {
  const age = isAlone ? 0 : ABANDONED_AFTER_MS;
  await removeLeftoverFiles(folderName(), age);
  await dropLeftoverTables(age);
}
