/**
 * A backup is gzipped lines of JSON: a header, batches of rows, and a last line that counts them.
 * gzip's checksum finds damage, and the count finds a file that was cut short.
 */
import type { Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { z } from 'zod';
import { isRefusal, Refusal } from '@/contracts/errors';

const FORMAT = 'bookdate-backup';
const VERSION = 1;

const markSchema = z.object({ format: z.literal(FORMAT), version: z.int() });
const headerSchema = z.object({ createdAt: z.iso.datetime(), migrations: z.array(z.string()).min(1) });
const batchSchema = z.object({ table: z.string(), rows: z.array(z.record(z.string(), z.unknown())) });
const lineSchema = z.union([batchSchema, z.object({ totalRows: z.int() })]);

export type BackupHeader = z.infer<typeof headerSchema>;

export interface Batch {
  table: string;
  count: number;
  /** The whole line, `{"table": …, "rows": […]}`, for Postgres to parse, so that no number is rounded on the way. */
  json: string;
}

export function batchOf(table: string, rows: string[]): Batch {
  return { table, count: rows.length, json: `{"table":${JSON.stringify(table)},"rows":[${rows.join(',')}]}` };
}

/** The text of a backup, before compression. */
export async function* backupLines(header: BackupHeader, batches: AsyncIterable<Batch>): AsyncGenerator<string> {
  yield `${JSON.stringify({ format: FORMAT, version: VERSION, ...header })}\n`;
  let totalRows = 0;
  for await (const { count, json } of batches) {
    totalRows += count;
    yield `${json}\n`;
  }
  yield `${JSON.stringify({ totalRows })}\n`;
}

export function newerBackup(): Refusal {
  return new Refusal(400, 'newer_backup', 'That backup is from a newer BookDate. Upgrade first. Nothing was changed.');
}

/** Hands each batch to `onBatch`, and resolves only if the whole file was sound. */
export async function readBackup(
  bytes: Readable,
  onBatch: (batch: Batch) => Promise<void> | void,
): Promise<BackupHeader & { rows: number }> {
  let header: BackupHeader | undefined;
  let rows = 0;
  let totalRows: number | undefined;
  const unsound = (): Refusal =>
    header
      ? new Refusal(400, 'damaged_backup', 'That backup is damaged or incomplete. Nothing was changed.')
      : new Refusal(400, 'not_a_backup', 'That file is not a BookDate backup, or it is damaged. Nothing was changed.');

  const lines = linesOf(bytes);
  async function next<Parsed>(
    parse: (value: unknown) => Parsed,
  ): Promise<{ json: string; parsed: Parsed } | undefined> {
    try {
      const { done, value } = await lines.next();
      return done ? undefined : { json: value, parsed: parse(JSON.parse(value)) };
    } catch (error) {
      throw isRefusal(error) ? error : unsound();
    }
  }

  try {
    header = (await next(parseHeader))?.parsed;
    for (let line = await next(lineSchema.parse); line; line = await next(lineSchema.parse)) {
      if ('totalRows' in line.parsed) totalRows = line.parsed.totalRows;
      else {
        rows += line.parsed.rows.length;
        await onBatch({ table: line.parsed.table, count: line.parsed.rows.length, json: line.json });
      }
    }
  } finally {
    bytes.destroy();
  }
  if (!header || totalRows !== rows) throw unsound();
  return { ...header, rows };
}

function parseHeader(value: unknown): BackupHeader {
  if (markSchema.parse(value).version > VERSION) throw newerBackup();
  return headerSchema.parse(value);
}

const MAX_LINE_LENGTH = 256_000_000;
/** So that some other gzip, with no line feed in it, is refused before it fills the memory. */
const MAX_HEADER_LENGTH = 1_000_000;

/** Splits on line feeds alone: a review may hold the Unicode separators that `readline` also splits on. */
async function* linesOf(bytes: Readable): AsyncGenerator<string> {
  const text = createGunzip().setEncoding('utf8');
  bytes.on('error', (error) => text.destroy(error)).pipe(text);
  let partial = '';
  let limit = MAX_HEADER_LENGTH;
  for await (const chunk of text as AsyncIterable<string>) {
    const [first = '', ...later] = chunk.split('\n');
    partial += first;
    if (partial.length > limit) throw new Error('A line is too long.');
    for (const start of later) {
      yield partial;
      partial = start;
      limit = MAX_LINE_LENGTH;
    }
  }
  if (partial) yield partial;
}
