import { access, constants, stat } from 'node:fs/promises';
import path from 'node:path';
import type { Command } from 'commander';
import { recover, type Recovery } from '@/server/boot/recover';
import { createBackup } from '@/server/platform/backup/create';
import { ABANDONED_AFTER_MS, removeLeftoverFiles } from '@/server/platform/backup/leftovers';
import { withProgress } from '../progress';
import { withDatabase } from '../with-database';

interface Options {
  json?: boolean;
}

export function addBackupCommands(program: Command): void {
  program
    .command('backup')
    .description('write everything to one file')
    .argument('<file>', 'where to write it')
    .option('--json', 'print JSON')
    .action(async (file: string, { json }: Options) => {
      const folder = path.dirname(file);
      if ((await kindOf(folder)) !== 'folder') throw new Error(`There is no folder ${folder} to write the backup in.`);
      if ((await kindOf(file)) === 'folder') throw new Error(`${file} is a folder. Give the backup a file name.`);
      await access(folder, constants.W_OK).catch(() => {
        throw new Error(`This user cannot write in ${path.resolve(folder)}. Give a file in another folder.`);
      });
      await removeLeftoverFiles(folder, ABANDONED_AFTER_MS);
      const summary = await withProgress((show) =>
        withDatabase(
          ({ isOwn }) => createBackup(file, { isAlone: isOwn, onProgress: (fraction) => show('Backing up', fraction) }),
          { seed: false },
        ),
      );
      console.log(json ? JSON.stringify(summary) : `Wrote ${summary.rows.toLocaleString('en')} rows to ${file}.`);
    });

  program
    .command('restore')
    .description('replace everything with a backup; what is there now is saved in the data folder first')
    .argument('[file]', 'a file made by `bookdate backup`; for a damaged database, the newest automatic one by default')
    .option('--json', 'print JSON')
    .action(async (file: string | undefined, { json }: Options) => {
      if (file !== undefined) await requireReadable(file);
      const recovery = await withProgress((show) => recover(file, (fraction) => show('Restoring', fraction)));
      console.log(json ? JSON.stringify(recovery) : describe(recovery));
    });
}

async function requireReadable(file: string): Promise<void> {
  if ((await kindOf(file)) !== 'file') throw new Error(`There is no file ${file}.`);
  await access(file, constants.R_OK).catch(() => {
    throw new Error(`This user cannot read ${file}.`);
  });
}

function describe({ createdAt, admins, passedOver, damagedFolder }: Recovery): string {
  const admin = admins.length > 0 ? `sign in as ${admins.join(' or ')} to manage it` : 'it has no admin yet';
  return [
    ...passedOver.map((file) => `Passed over ${file}, which cannot be restored.`),
    `Restored the backup of ${createdAt}.`,
    `The backup's accounts and passwords now apply: ${admin}.`,
    ...(damagedFolder ? [`The damaged database is kept in ${damagedFolder}.`] : []),
  ].join('\n');
}

function kindOf(location: string): Promise<'file' | 'folder' | undefined> {
  return stat(location).then(
    (found) => (found.isDirectory() ? 'folder' : 'file'),
    () => undefined,
  );
}
