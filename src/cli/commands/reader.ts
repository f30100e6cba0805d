import { randomBytes } from 'node:crypto';
import type { Command } from 'commander';
import { findReaderByName } from '@/server/platform/auth/readers';
import { withDatabase } from '../with-database';

export function addReaderCommands(program: Command): void {
  program
    .command('reader')
    .description('manage readers')
    .command('reset-password')
    .description('give a reader a new, random password, sign them out, and revoke their API tokens')
    .argument('<name>', "the reader's name")
    .option('--json', 'print JSON')
    .action(async (name: string, { json }: { json?: boolean }) => {
      const { resetPassword } = await import('@/server/platform/auth/passwords');
      const password = randomBytes(12).toString('base64url');
      await withDatabase(async () => resetPassword(await findReaderByName(name), password));
      console.log(json ? JSON.stringify({ name, password }) : `The new password for ${name} is: ${password}`);
    });
}
