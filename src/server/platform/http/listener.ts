import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf, Refusal, type ErrorBody } from '@/contracts/errors';
import { environment } from '@/server/platform/config/environment';
import { log } from '@/server/platform/config/log';
import { CLIENT_ADDRESS_HEADER, isOwnHost } from './addresses';

const DRAIN_TIMEOUT_MS = 20_000;
/** Longer than a proxy keeps an idle connection, so that it never reuses one that is closing. */
const KEEP_ALIVE_MS = 130_000;

export type RequestHandler = (request: IncomingMessage, response: ServerResponse) => Promise<void>;

export interface Listener {
  /** Requests that arrive earlier wait for this. */
  serve(handler: RequestHandler): void;
  /** Stops accepting, and resolves when the requests in flight have finished. */
  close(): Promise<void>;
}

function contentSecurityPolicy(): string {
  // Under `npm run dev`, React and hot reloading evaluate code. The `bookdate` command always sets production.
  const evaluation = process.env.NODE_ENV === 'development' ? ` 'unsafe-eval'` : '';
  return [
    `default-src 'self'`,
    `script-src 'self' 'nonce-${randomBytes(16).toString('base64')}'${evaluation}`,
    // Covers and the drag write style attributes, which no nonce can cover.
    `style-src 'self' 'unsafe-inline'`,
    `img-src 'self' data:`,
    `object-src 'none'`,
    `base-uri 'none'`,
    `form-action 'self'`,
    `frame-ancestors 'none'`,
  ].join('; ');
}

function addSecurityHeaders(request: IncomingMessage, response: ServerResponse): void {
  const policy = contentSecurityPolicy();
  // Next reads the nonce for its inline scripts from the request.
  request.headers['content-security-policy'] = policy;
  response.setHeader('content-security-policy', policy);
  response.setHeader('x-content-type-options', 'nosniff');
  response.setHeader('referrer-policy', 'same-origin');
}

/** Behind a proxy, the last forwarded address is the one that the proxy itself saw. */
function addressOf({ headers, socket }: IncomingMessage): string {
  const forwarded =
    environment().publicUrl &&
    String(headers['x-forwarded-for'] ?? '')
      .split(',')
      .pop()
      ?.trim();
  return (forwarded || socket.remoteAddress || 'unknown').slice(0, 64);
}

function refuse(response: ServerResponse, status: number, body: ErrorBody): void {
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
}

function explainListenFailure(error: unknown): Refusal {
  const { host, port } = environment();
  const causes: Record<string, string> = {
    EADDRINUSE: `Port ${port} is already in use. Stop what is using it, or set PORT to another.`,
    EACCES: `This user may not listen on port ${port}. Set PORT to 1024 or above.`,
  };
  const cause = causes[(error as NodeJS.ErrnoException).code ?? ''];
  return new Refusal(
    500,
    'cannot_listen',
    cause ?? `Cannot listen on ${host} (${messageOf(error)}). Check BOOKDATE_HOST.`,
  );
}

/** Takes the port at once, so that a clash shows before any slow work. */
export async function listen(): Promise<Listener> {
  let serve: Listener['serve'] = () => undefined;
  const handler = new Promise<RequestHandler>((resolve) => (serve = resolve));
  const inFlight = new Set<ServerResponse>();

  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, (request, response) => {
    if (!server.listening) response.setHeader('connection', 'close');
    if (!isOwnHost(request.headers.host)) {
      return refuse(response, 403, {
        error: 'BookDate does not answer to that host name. Set BOOKDATE_URL to this address.',
        code: 'unknown_host',
      });
    }
    if (!request.url?.startsWith('/') || !isDecodable(request.url)) {
      return refuse(response, 400, { error: 'That address is malformed.', code: 'malformed_url' });
    }
    request.headers[CLIENT_ADDRESS_HEADER] = addressOf(request);
    addSecurityHeaders(request, response);
    inFlight.add(response.once('close', () => inFlight.delete(response)));
    handler
      .then((handle) => handle(request, response))
      .catch((err: unknown) => {
        log().error({ err }, 'A request failed');
        response.destroy();
      });
  });
  await once(server.listen(environment().port, environment().host), 'listening').catch((error: unknown) => {
    throw explainListenFailure(error);
  });

  // Event streams never finish, and their clients reconnect by themselves.
  const isStream = (response: ServerResponse): boolean =>
    String(response.getHeader('content-type')).startsWith('text/event-stream');
  return {
    serve,
    async close() {
      server.close();
      const deadline = Date.now() + DRAIN_TIMEOUT_MS;
      while (![...inFlight].every(isStream) && Date.now() < deadline) await sleep(20);
      server.closeAllConnections();
    },
  };
}

function isDecodable(url: string): boolean {
  try {
    return !decodeURIComponent(url.split('?')[0] ?? '').includes('\0');
  } catch {
    return false;
  }
}
