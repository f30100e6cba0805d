import { Refusal } from './errors';
import { sizeName } from './wording';

/** Of a reading history or the admin's own list, as sent and once unpacked. */
export const MAX_FILE_BYTES = 50 * 1024 * 1024;

export function fileTooLarge(what = 'The file'): Refusal {
  const message = `${what} is over the limit of ${sizeName(MAX_FILE_BYTES)}. Split it into smaller files.`;
  return new Refusal(413, 'file_too_large', message);
}
