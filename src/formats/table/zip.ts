import yauzl from 'yauzl';
import { isRefusal } from '@/contracts/errors';
import { fileTooLarge, MAX_FILE_BYTES } from '@/contracts/file-limit';
import { unreadable } from './limits';

const MAX_ENTRIES = 2000;
const DAMAGED = 'The file is a damaged ZIP or xlsx. Save or download it again.';

export interface Zip {
  names: string[];
  /** Refuses once the entries read from this archive would unpack to more than the limit. */
  read(name: string): Promise<Buffer>;
}

export function isZip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] === 3 || bytes[2] === 5);
}

export async function openZip(bytes: Uint8Array): Promise<Zip> {
  const entries = new Map<string, yauzl.Entry>();
  const archive = await orDamaged(async () => {
    const opened = await yauzl.fromBufferPromise(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength));
    if (opened.entryCount > MAX_ENTRIES) throw unreadable('The ZIP holds too many files. Unpack it and choose one.');
    for await (const entry of opened.eachEntry()) entries.set(entry.fileName, entry);
    return opened;
  });
  let unpacked = 0;

  return {
    names: [...entries.keys()].filter((name) => !/\/$|^__MACOSX\/|(^|\/)\.[^/]*$/.test(name)),
    read: (name) =>
      orDamaged(async () => {
        const entry = entries.get(name);
        if (!entry) throw unreadable(DAMAGED);
        if (entry.isEncrypted()) throw unreadable('The ZIP has a password. Unpack it and choose the file inside.');
        // yauzl fails a stream that runs past the size its entry declares, so the declared size is a true bound.
        unpacked += entry.uncompressedSize;
        if (unpacked > MAX_FILE_BYTES) throw fileTooLarge('Unpacked, the file');
        const chunks: Buffer[] = [];
        for await (const chunk of await archive.openReadStreamPromise(entry)) chunks.push(chunk as Buffer);
        return Buffer.concat(chunks);
      }),
  };
}

export async function orDamaged<Result>(work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    throw isRefusal(error) ? error : Object.assign(unreadable(DAMAGED), { cause: error });
  }
}
