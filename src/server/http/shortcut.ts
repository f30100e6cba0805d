import type { IncomingMessage, ServerResponse } from 'node:http';
import { gzipSync } from 'node:zlib';
import type { RequestHandler } from './listener';
import type { RouteHandler } from './route';

const MAX_BODY_BYTES = 4096;
const WORTH_COMPRESSING_BYTES = 1024;
/** With no weight, which could be a refusal. */
const ACCEPTS_GZIP = /\bgzip\s*(,|$)/;

function readBody(request: IncomingMessage): Promise<Buffer<ArrayBuffer> | null> {
  return new Promise((resolve) => {
    const chunks: Buffer[] = [];
    request.on('data', (chunk: Buffer) => chunks.push(chunk));
    request.on('end', () => resolve(Buffer.concat(chunks))).on('error', () => resolve(null));
  });
}

async function answer(route: RouteHandler, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const body = await readBody(request);
  if (!body) return void response.destroy();
  const headers = request.headers as Record<string, string>;
  const reply = await route(new Request(`http://localhost${request.url}`, { method: 'POST', headers, body }), {
    params: Promise.resolve({}),
  });

  const bytes = Buffer.from(await reply.arrayBuffer());
  const compresses = bytes.length > WORTH_COMPRESSING_BYTES && ACCEPTS_GZIP.test(headers['accept-encoding'] ?? '');
  response.statusCode = reply.status;
  for (const [name, value] of reply.headers) response.appendHeader(name, value);
  if (compresses) response.setHeader('content-encoding', 'gzip');
  response.end(compresses ? gzipSync(bytes, { level: 1 }) : bytes);
}

/**
 * Hands small POSTs to one path straight to its route, and all else to `others`. It is the same route with the same
 * guards, but Next's routing and streams would add half as much again to what a swipe costs.
 */
export function withShortcut(path: string, route: RouteHandler, others: RequestHandler): RequestHandler {
  return (request, response) => {
    const { method, url, headers } = request;
    const fits = method === 'POST' && url === path && Number(headers['content-length']) <= MAX_BODY_BYTES;
    return fits ? answer(route, request, response) : others(request, response);
  };
}
