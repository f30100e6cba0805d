import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type AddressInfo, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import type { PGlite } from '@electric-sql/pglite';
import { Session } from './session';
import {
  ASK_FOR_PASSWORD,
  asksForEncryption,
  closeBeforeParse,
  encode,
  fatalError,
  MessageReader,
  READY_AND_IDLE,
  WELCOME,
} from './wire';

const MAX_GREETING_BYTES = 10_000;
const MAX_MESSAGE_BYTES = 2 ** 30;
const IDLE_OWNER_TIMEOUT_MS = 60_000;

/** After these the client waits for an answer: Sync, Query and Flush. */
const AWAITS_ANSWER = new Set(['S', 'Q', 'H']);

export interface Bridge {
  url: string;
  /** `patient` lets the clients that are connected finish first. */
  close(options?: { patient: boolean }): Promise<void>;
}

interface BridgeOptions {
  idleOwnerTimeoutMs?: number;
  /** Called before the backend is given work, and before its answer is passed on. */
  guard?: () => void;
  /** The backend itself failed, as on a full disk, and will answer no more. */
  onCrash?: (error: unknown) => void;
}

/**
 * Serves a PGlite on loopback, behind a random password, to any number of ordinary Postgres clients.
 * The stock bridge, `@electric-sql/pglite-socket` 0.3.4, has no password and interleaves the messages of concurrent
 * connections: 259 of 600 queries got a wrong result. `bridge.test.ts` holds any replacement to the same test.
 */
export async function openBridge(pglite: PGlite, options: BridgeOptions = {}): Promise<Bridge> {
  const password = randomBytes(24).toString('hex');
  const session = new Session(pglite);
  const sockets = new Set<Socket>();
  const server = createServer({ noDelay: true }, (socket) => {
    sockets.add(socket);
    void serveConnection(socket, session, password, options).finally(() => sockets.delete(socket));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    url: `postgres://postgres:${password}@127.0.0.1:${(server.address() as AddressInfo).port}/postgres`,
    async close({ patient } = { patient: false }) {
      while (patient && sockets.size > 0) await sleep(20);
      server.close();
      sockets.forEach((socket) => socket.destroy());
      await session.acquire();
    },
  };
}

/** The messages of a client that gave the password, up to its goodbye. */
async function* authenticatedMessages(socket: Socket, password: string): AsyncGenerator<Buffer> {
  const expected = encode('p', Buffer.from(`${password}\0`));
  const reader = new MessageReader();
  let stage: 'startup' | 'password' | 'ready' = 'startup';
  const next = (): Buffer | undefined =>
    reader.next({ typed: stage !== 'startup', maxBytes: stage === 'ready' ? MAX_MESSAGE_BYTES : MAX_GREETING_BYTES });

  try {
    for await (const chunk of socket.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
      reader.push(chunk);
      for (let message = next(); message; message = next()) {
        if (stage === 'ready') {
          if (message.toString('latin1', 0, 1) === 'X') return;
          yield message;
        } else if (stage === 'password') {
          const isRight = message.length === expected.length && timingSafeEqual(message, expected);
          socket.write(isRight ? WELCOME : fatalError('28P01', 'password authentication failed'));
          if (!isRight) return;
          stage = 'ready';
        } else if (asksForEncryption(message)) {
          socket.write('N');
        } else {
          socket.write(ASK_FOR_PASSWORD);
          stage = 'password';
        }
      }
    }
  } catch {
    // A reset socket or a garbled message ends this connection like a goodbye.
  }
}

/** A connection owns the backend from its first message until the backend reports that it is idle again. */
async function serveConnection(
  socket: Socket,
  session: Session,
  password: string,
  options: BridgeOptions,
): Promise<void> {
  let release: (() => void) | undefined;
  let idleTimer: NodeJS.Timeout | undefined;
  let batch: Buffer[] = [];
  socket.on('error', () => socket.destroy());

  try {
    for await (const message of authenticatedMessages(socket, password)) {
      batch.push(message);
      const type = message.toString('latin1', 0, 1);
      if (!AWAITS_ANSWER.has(type)) continue;

      clearTimeout(idleTimer);
      release ??= await session.acquire();
      options.guard?.();
      // Each connection prepares its own statements, but they share one session, where the name may be taken.
      for (const close of batch.map(closeBeforeParse)) if (close) await session.run(close);
      const answer = await session.run(Buffer.concat(batch));
      batch = [];
      options.guard?.();
      socket.write(answer);

      if (type !== 'H' && answer.subarray(-READY_AND_IDLE.length).equals(READY_AND_IDLE)) {
        release();
        release = undefined;
      } else {
        idleTimer = setTimeout(() => socket.destroy(), options.idleOwnerTimeoutMs ?? IDLE_OWNER_TIMEOUT_MS);
      }
    }
    if (release) await session.abandon();
  } catch (error) {
    options.onCrash?.(error);
  } finally {
    clearTimeout(idleTimer);
    release?.();
    socket.destroySoon();
  }
}
