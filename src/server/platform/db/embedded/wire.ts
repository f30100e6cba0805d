/** The few pieces of the Postgres wire protocol that the bridge speaks itself. */

export function int32(...values: number[]): Buffer {
  const bytes = Buffer.alloc(4 * values.length);
  values.forEach((value, index) => bytes.writeInt32BE(value, 4 * index));
  return bytes;
}

export function encode(type: string, body: Buffer = Buffer.alloc(0)): Buffer {
  return Buffer.concat([Buffer.from(type), int32(body.length + 4), body]);
}

export function fatalError(code: string, message: string): Buffer {
  return encode('E', Buffer.from(`SFATAL\0VFATAL\0C${code}\0M${message}\0\0`));
}

export const ASK_FOR_PASSWORD = encode('R', int32(3));
export const READY_AND_IDLE = encode('Z', Buffer.from('I'));
export const WELCOME = Buffer.concat([
  encode('R', int32(0)),
  ...['server_version\x0017.0', 'client_encoding\0UTF8', 'standard_conforming_strings\0on'].map((parameter) =>
    encode('S', Buffer.from(`${parameter}\0`)),
  ),
  encode('K', int32(1, 0)),
  READY_AND_IDLE,
]);

/** For a Parse of a named statement, the message that drops any statement of that name. */
export function closeBeforeParse(message: Buffer): Buffer | undefined {
  if (message.toString('latin1', 0, 1) !== 'P' || message[5] === 0) return undefined;
  return encode('C', Buffer.concat([Buffer.from('S'), message.subarray(5, message.indexOf(0, 5) + 1)]));
}

const SSL_REQUEST = 80877103;
const GSS_REQUEST = 80877104;

export function asksForEncryption(startup: Buffer): boolean {
  return startup.length === 8 && [SSL_REQUEST, GSS_REQUEST].includes(startup.readInt32BE(4));
}

/** Cuts a socket's bytes into whole messages. */
export class MessageReader {
  private chunks: Buffer[] = [];
  private size = 0;

  push(chunk: Buffer): void {
    this.chunks.push(chunk);
    this.size += chunk.length;
  }

  /** The next whole message, if it has arrived. A start-up message has no type byte. */
  next({ typed, maxBytes }: { typed: boolean; maxBytes: number }): Buffer | undefined {
    const offset = typed ? 1 : 0;
    if (this.size < offset + 4) return undefined;
    const length = this.front(offset + 4).readInt32BE(offset) + offset;
    if (length < offset + 4 || length > maxBytes) throw new Error('Malformed message');
    if (this.size < length) return undefined;

    const front = this.front(length);
    this.chunks.splice(0, 1, ...(front.length > length ? [front.subarray(length)] : []));
    this.size -= length;
    return front.subarray(0, length);
  }

  private front(bytes: number): Buffer {
    const [first] = this.chunks;
    if (first && first.length >= bytes) return first;
    const joined = Buffer.concat(this.chunks);
    this.chunks = [joined];
    return joined;
  }
}
