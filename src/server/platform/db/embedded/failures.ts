import { messageOf, Refusal } from '@/contracts/errors';
import { isDiskFull } from '../error-code';

export function damaged(folder: string, cause: string): Refusal {
  return new Refusal(
    500,
    'database_damaged',
    `The database in ${folder} is damaged: ${cause}. Run \`bookdate restore\` to bring back the newest backup. It keeps the damaged folder.`,
  );
}

export function diskFull(folder: string): Refusal {
  return new Refusal(
    507,
    'disk_full',
    `The disk is full, so nothing can be written to ${folder}. Free some space, and try again.`,
  );
}

export function failedToStart(folder: string, error: unknown): Refusal {
  if (isDiskFull(error)) return diskFull(folder);
  return new Refusal(
    500,
    'database_failed',
    `The database in ${folder} did not start (${messageOf(error)}). Check that the disk has room, and that this user may write there.`,
  );
}
