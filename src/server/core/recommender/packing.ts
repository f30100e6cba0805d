import { promisify } from 'node:util';
import { constants, gunzip, gzip } from 'node:zlib';

const ARRAYS = { Int32Array, Float32Array, Uint8Array };
const ALIGNMENT = 4;

interface ArrayNote {
  array: keyof typeof ARRAYS;
  start: number;
  length: number;
}

const padding = (bytes: number): number => (ALIGNMENT - (bytes % ALIGNMENT)) % ALIGNMENT;

/**
 * Plain data with typed arrays in it, gzipped: the length of a JSON header, the header, then the arrays' bytes.
 * Unlike `v8.serialize`, it reads back on an older Node.
 */
export function pack(data: object): Promise<Buffer> {
  const parts: Uint8Array[] = [];
  let size = 0;
  const json = JSON.stringify(data, (_key, value: unknown) => {
    if (!ArrayBuffer.isView(value)) return value;
    const { buffer, byteOffset, byteLength, length } = value as Uint8Array;
    const note = { array: value.constructor.name, start: size, length };
    parts.push(new Uint8Array(buffer, byteOffset, byteLength), new Uint8Array(padding(byteLength)));
    size += byteLength + padding(byteLength);
    return note;
  });
  const header = Buffer.from(json + ' '.repeat(padding(Buffer.byteLength(json))));
  const headerLength = Buffer.alloc(ALIGNMENT);
  headerLength.writeUInt32LE(header.length);
  return promisify(gzip)(Buffer.concat([headerLength, header, ...parts]), { level: 1 });
}

export async function unpack<Data extends object>(packed: Uint8Array): Promise<Data> {
  // Gzip ends with the unpacked size. In one chunk that is a little larger, the bytes are never copied.
  const size = Buffer.from(packed.subarray(-4)).readUInt32LE();
  const bytes = await promisify(gunzip)(packed, { chunkSize: size + constants.Z_MIN_CHUNK });
  const headerEnd = ALIGNMENT + bytes.readUInt32LE();
  const [buffer, first] = [bytes.buffer as ArrayBuffer, bytes.byteOffset + headerEnd];
  return JSON.parse(bytes.toString('utf8', ALIGNMENT, headerEnd), (_key, value: Partial<ArrayNote> | null) =>
    value?.array ? new ARRAYS[value.array](buffer, first + value.start!, value.length) : value,
  ) as Data;
}
