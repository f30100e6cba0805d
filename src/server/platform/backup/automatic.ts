import { mkdir, readdir, rm, stat } from 'node:fs/promises';
import path from 'node:path';
import { backupReasonSchema, type AutomaticBackup, type BackupReason } from '@/contracts/backup';
import { Refusal } from '@/contracts/errors';
import { environment } from '@/server/platform/config/environment';
import { createBackup } from './create';

const KEPT: Record<BackupReason, number> = { daily: 5, 'before-upgrade': 3, 'before-restore': 3 };
const NAME = /^(?<reason>[a-z-]+)-(?<day>\d{4}-\d\d-\d\d)T(?<time>\d\d-\d\d-\d\d)\.(?<ms>\d{3})Z\.bookdate$/;

export async function backupFolder(): Promise<string> {
  const folder = path.join(/* turbopackIgnore: true */ environment().dataFolder, 'backups');
  await mkdir(folder, { recursive: true, mode: 0o700 });
  return folder;
}

const fileFor = async (name: string): Promise<string> =>
  path.join(/* turbopackIgnore: true */ await backupFolder(), name);

/** Newest first. */
export async function listAutomaticBackups(): Promise<AutomaticBackup[]> {
  const backups: AutomaticBackup[] = [];
  for (const name of await readdir(await backupFolder())) {
    const { reason: word, day, time = '', ms } = NAME.exec(name)?.groups ?? {};
    const reason = backupReasonSchema.safeParse(word).data;
    if (!reason) continue;
    backups.push({
      name,
      reason,
      createdAt: `${day}T${time.replaceAll('-', ':')}.${ms}Z`,
      bytes: (await stat(await fileFor(name))).size,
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

/** Separate from taking one, since the oldest may be the very backup that is being restored. */
export async function pruneAutomaticBackups(): Promise<void> {
  const room = { ...KEPT };
  for (const { name, reason } of await listAutomaticBackups()) {
    if (--room[reason] < 0) await rm(await fileFor(name));
  }
}
