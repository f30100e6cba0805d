import { Refusal } from '@/contracts/errors';

export const MAX_FILE_BYTES = 50 * 1024 * 1024;
export const MAX_ROWS = 100_000;
/** Empty rows included: a spreadsheet can save every row it has. */
export const MAX_ROW_NUMBER = 2 ** 20;

export function fileTooLarge(what = 'The file'): Refusal {
  return new Refusal(413, 'file_too_large', `${what} is over the limit of 50 MB. Split it into smaller files.`);
}

export function tooManyRows(limit = MAX_ROWS): Refusal {
  const message = `The file has more than ${limit.toLocaleString('en')} rows. Split it into smaller files.`;
  return new Refusal(413, 'too_many_rows', message);
}

export function unreadable(message: string): Refusal {
  return new Refusal(422, 'unreadable_file', message);
}
