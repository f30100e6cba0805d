import { Command } from 'commander';
import { messageOf } from '@/contracts/errors';
import { addBackupCommands } from './commands/backup';
import { addCatalogueCommands } from './commands/catalogue';
import { addHistoryCommands } from './commands/history';
import { addReaderCommands } from './commands/reader';
import { addServeCommand } from './commands/serve';
import { addStudioCommand } from './commands/studio';

const program = new Command('bookdate').description('A self-hosted deck of books that learns from every swipe.');
addServeCommand(program);
addStudioCommand(program);
addCatalogueCommands(program);
addHistoryCommands(program);
addBackupCommands(program);
addReaderCommands(program);

// A closed pipe, as after `| head`, is not a failure.
process.stdout.on('error', () => undefined);

try {
  await program.parseAsync();
} catch (error) {
  console.error(
    messageOf(error)
      .trim()
      .replace(/\s*\n\s*/g, ' '),
  );
  process.exit(1);
}
