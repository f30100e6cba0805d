/** A real HTTP server on loopback that stands in for an outside service, faults included. */
import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';

export interface SeenRequest {
  method: string;
  path: string;
  query: URLSearchParams;
  headers: IncomingHttpHeaders;
  body: string;
  /** `performance.now()` on arrival. */
  at: number;
}

export interface FakeReply {
  status?: number;
  headers?: Record<string, string>;
  body?: string | Uint8Array;
  json?: unknown;
  /** Promise the whole body, send this many bytes, and drop the connection. */
  cutAfter?: number;
}

/** `hang` never answers, `drop` closes the connection at once, and `undefined` is a 404. */
export type FakeAnswer = FakeReply | 'hang' | 'drop' | undefined;

export interface FakeServer {
  /** Its origin, with no trailing slash. */
  url: string;
  requests: SeenRequest[];
  /** Gives these answers to the next requests, one each, before going back to the handler. */
  answerNext(...answers: FakeAnswer[]): void;
  close(): Promise<void>;
}

export async function startFakeServer(
  handler: (request: SeenRequest) => FakeAnswer | Promise<FakeAnswer> = () => ({}),
): Promise<FakeServer> {
  const requests: SeenRequest[] = [];
  const queued: FakeAnswer[] = [];
  const server = createServer(async (incoming, response) => {
    const { pathname, searchParams } = new URL(`http://fake${incoming.url}`);
    const at = performance.now();
    const chunks: Buffer[] = [];
    incoming.on('data', (chunk: Buffer) => chunks.push(chunk));
    await new Promise((resolve) => incoming.on('end', resolve));
    const body = Buffer.concat(chunks).toString();
    const seen = { method: incoming.method!, path: pathname, query: searchParams, headers: incoming.headers, body, at };
    requests.push(seen);
    send(response, queued.length > 0 ? queued.shift() : await handler(seen));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests,
    answerNext: (...answers) => void queued.push(...answers),
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}

function send(response: ServerResponse, answer: FakeAnswer = { status: 404, body: '<h1>Not found</h1>' }): void {
  if (answer === 'hang') return;
  if (answer === 'drop') return void response.destroy();
  const isJson = answer.json !== undefined;
  const body = Buffer.from(isJson ? JSON.stringify(answer.json) : (answer.body ?? ''));
  response.writeHead(answer.status ?? 200, {
    ...(isJson && { 'content-type': 'application/json' }),
    'content-length': body.length,
    ...answer.headers,
  });
  if (answer.cutAfter === undefined) response.end(body);
  else response.write(body.subarray(0, answer.cutAfter), () => response.socket?.end());
}
