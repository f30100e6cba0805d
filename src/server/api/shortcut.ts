import type { IncomingMessage, ServerResponse } from 'node:http';
import { gzipSync } from 'node:zlib';
import { failureResponse } from '@/server/platform/http/failure';
import type { RequestHandler } from '@/server/platform/http/listener';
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
    const head = new Request(`http://localhost${request.url}`, { method: request.method, headers });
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
 * Hands small requests for `routes`, which must answer in JSON, straight to them, and all else to `others`. They are
 * the same routes with the same guards, but Next's routing and streams are a large part of what a swipe costs.
 */
export function withShortcut(routes: Partial<Record<string, RouteHandler>>, others: RequestHandler): RequestHandler {
  return (request, response) => {
    const { method, url, headers } = request;
    const route = routes[`${method} ${url}`];
    const isSmall = !headers['transfer-encoding'] && Number(headers['content-length'] ?? 0) <= MAX_BODY_BYTES;
    return route && isSmall ? serve(route, request, response) : others(request, response);
  };
}
