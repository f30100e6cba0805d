import type { PGlite } from '@electric-sql/pglite';
import { encode } from './wire';

/** PGlite's one backend, lent to one connection at a time, in the order they asked. */
export class Session {
  private lastTurn: Promise<void> = Promise.resolve();

  constructor(private readonly pglite: PGlite) {}

  /** Resolves, once the backend is free, to the function that frees it again. */
  async acquire(): Promise<() => void> {
    const previous = this.lastTurn;
    let release = (): void => undefined;
    this.lastTurn = new Promise((resolve) => (release = resolve));
    await previous;
    return release;
  }

  async run(messages: Buffer): Promise<Buffer> {
    const chunks: Buffer[] = [];
    // Each chunk is copied, because it is a view of memory that the backend reuses.
    await this.pglite.execProtocolRawStream(messages, { onRawData: (chunk) => chunks.push(Buffer.from(chunk)) });
    return Buffer.concat(chunks);
  }

  /** Discards whatever a vanished connection left half done. */
  async abandon(): Promise<void> {
    // A failing statement comes first: a bare Sync would commit an implicit transaction.
    await this.run(Buffer.concat([encode('P', Buffer.from('\0abandoned\0\0\0')), encode('S')]));
    await this.run(encode('Q', Buffer.from('ROLLBACK\0')));
  }
}
