import type { IncomingMessage, ServerResponse } from 'node:http';
import { gzipSync } from 'node:zlib';
import { failureResponse } from './failure';
import type { RequestHandler } from './listener';
import type { RouteHandler } from './route';

const MAX_BODY_BYTES = 4096;
/** With no weight, which could be a refusal. */
const ACCEPTS_GZIP = /\bgzip\s*(,|$)/;

function readBody(request: IncomingMessage): Promise<Buffer | null> {
  return new Promise((resolve) => {
    const chunks: Buffer[] = [];
    request.on('data', (chunk: Buffer) => chunks.push(chunk));
    request.on('end', () => resolve(Buffer.concat(chunks))).on('error', () => resolve(null));
  });
}

async function serve(route: RouteHandler, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const body = await readBody(request);
  if (!body) return void response.destroy();
  const headers = request.headers as Record<string, string>;
  try {
    const head = new Request(`http://localhost${request.url}`, { method: 'POST', headers });
    const { result, cookies } = await route.answer(head, {}, async () => body);
    const json = JSON.stringify(result);
    const takesGzip = ACCEPTS_GZIP.test(headers['accept-encoding'] ?? '');
    response.setHeader('content-type', 'application/json').setHeader('cache-control', 'no-store');
    response.setHeader('set-cookie', cookies);
    if (takesGzip) response.setHeader('content-encoding', 'gzip');
    response.end(takesGzip ? gzipSync(json, { level: 1 }) : json);
  } catch (error) {
    const failure = failureResponse(error);
    response.writeHead(failure.status, Object.fromEntries(failure.headers)).end(await failure.text());
  }
}

/**
 * Hands small POSTs to one path straight to its route, which must answer in JSON, and all else to `others`. It is the same route with the same
 * guards, but Next's routing and streams would add half as much again to what a swipe costs.
 */
export function withShortcut(path: string, route: RouteHandler, others: RequestHandler): RequestHandler {
  return (request, response) => {
    const { method, url, headers } = request;
    const fits = method === 'POST' && url === path && Number(headers['content-length']) <= MAX_BODY_BYTES;
    return fits ? serve(route, request, response) : others(request, response);
  };
}
