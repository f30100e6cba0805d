import { createReadStream } from 'node:fs';
import { Option } from 'commander';
import { messageOf } from '@/contracts/errors';
import { MAX_FILE_BYTES } from '@/contracts/file-limit';

export const unstatedOption = new Option('--unstated <shelf>', 'the shelf for books with no reading status').choices([
  'read',
  'want',
]);

export const encodingOption = new Option(
  '--encoding <name>',
  'if letters come out wrong: windows-1250, macintosh or the like',
);

/** Stops just past the limit, which the importer then refuses, so a huge file is never held. */
export async function readHistoryFile(file: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of (file === '-' ? process.stdin : createReadStream(file)) as AsyncIterable<Buffer>) {
      chunks.push(chunk);
      if ((size += chunk.length) > MAX_FILE_BYTES) break;
    }
  } catch (error) {
    const causes: Record<string, string> = { ENOENT: 'there is no such file', EISDIR: 'it is a folder' };
    throw new Error(
      `Cannot read ${file}: ${causes[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error)}.`,
      { cause: error },
    );
  }
  return Buffer.concat(chunks);
}
