import { access, constants, stat } from 'node:fs/promises';
import path from 'node:path';
import type { Command } from 'commander';
import type { BackupSummary } from '@/contracts/backup';
import { createBackup, type OnProgress } from '@/server/platform/backup/create';
import { restoreBackup } from '@/server/platform/backup/restore';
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
      const summary = await run('Backing up', (onProgress) => createBackup(file, onProgress));
      console.log(json ? JSON.stringify(summary) : `Wrote ${summary.rows.toLocaleString('en')} rows to ${file}.`);
    });

  program
    .command('restore')
    .description('replace everything with a backup; what is there now is saved in the data folder first')
    .argument('<file>', 'a file made by `bookdate backup`')
    .option('--json', 'print JSON')
    .action(async (file: string, { json }: Options) => {
      if ((await kindOf(file)) !== 'file') throw new Error(`There is no file ${file}.`);
      await access(file, constants.R_OK).catch(() => {
        throw new Error(`This user cannot read ${file}.`);
      });
      const summary = await run('Restoring', (onProgress) => restoreBackup(file, onProgress));
      console.log(json ? JSON.stringify(summary) : `Restored the backup of ${summary.createdAt}.`);
    });
}

function kindOf(location: string): Promise<'file' | 'folder' | undefined> {
  return stat(location).then(
    (found) => (found.isDirectory() ? 'folder' : 'file'),
    () => undefined,
  );
}

function run(step: string, work: (onProgress: OnProgress) => Promise<BackupSummary>): Promise<BackupSummary> {
  return withProgress((show) => withDatabase(() => work((fraction) => show(step, fraction)), { seed: false }));
}
