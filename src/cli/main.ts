import { readFileSync } from 'node:fs';
import { Command } from 'commander';
import { messageOf } from '@/contracts/errors';
import { packageFile } from '@/server/platform/config/package-files';
import { isDiskFull } from '@/server/platform/db/error-code';
import { addBackupCommands } from './commands/backup';
import { addCatalogueCommands } from './commands/catalogue';
import { addImportCommand } from './commands/import';
import { addReaderCommands } from './commands/reader';
import { addRecommendCommand } from './commands/recommend';
import { addServeCommand } from './commands/serve';
import { addStudioCommand } from './commands/studio';

const { version } = JSON.parse(readFileSync(packageFile('package.json'), 'utf8')) as { version: string };
const program = new Command('bookdate')
  .description('A self-hosted deck of books that learns from every swipe.')
  .version(version);
addServeCommand(program);
addStudioCommand(program);
addCatalogueCommands(program);
addImportCommand(program);
addRecommendCommand(program);
addBackupCommands(program);
addReaderCommands(program);

// A closed pipe, as after `| head`, is not a failure.
process.stdout.on('error', () => undefined);

try {
  await program.parseAsync();
} catch (error) {
  const cause = messageOf(error)
    .trim()
    .replace(/\s*\n\s*/g, ' ');
  console.error(isDiskFull(error) ? `The disk is full (${cause}). Free some space, and try again.` : cause);
  process.exit(1);
}
