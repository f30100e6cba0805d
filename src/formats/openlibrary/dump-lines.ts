import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGunzip } from 'node:zlib';
import { Refusal } from '@/contracts/errors';

const NEWLINE = 10;
/** No real record comes near this. A longer line is skipped, so that memory stays bounded whatever the file holds. */
const MAX_LINE_BYTES = 4_000_000;

/** Calls back with each line of a gzipped file, as bytes: nearly all are passed over, and need no decoding. */
export async function eachLine(
  name: string,
  gzipped: AsyncIterable<Uint8Array>,
  onLine: (line: Buffer) => void,
): Promise<void> {
  async function split(chunks: AsyncIterable<Buffer>): Promise<void> {
    let rest: Buffer = Buffer.alloc(0);
    let isSkipping = false;
    for await (const chunk of chunks) {
      let start = 0;
      for (let end = chunk.indexOf(NEWLINE); end >= 0; start = end + 1, end = chunk.indexOf(NEWLINE, start)) {
        const line = chunk.subarray(start, end);
        if (!isSkipping) onLine(start === 0 ? Buffer.concat([rest, line]) : line);
        isSkipping = false;
      }
      rest = start === 0 ? Buffer.concat([rest, chunk]) : chunk.subarray(start);
      if (rest.length > MAX_LINE_BYTES) [rest, isSkipping] = [Buffer.alloc(0), true];
    }
    if (rest.length > 0 && !isSkipping) onLine(rest);
  }

  try {
    await pipeline(Readable.from(gzipped), createGunzip({ chunkSize: 256 * 1024 }), split);
  } catch (error) {
    if (!(error as NodeJS.ErrnoException).code?.startsWith('Z_')) throw error;
    throw new Refusal(422, 'bad_dump', `The ${name} dump is cut short or is not gzip. Download it again.`);
  }
}
