/** Sends every outgoing request. Each is bounded in time and size, and fails with a `ConnectorError`. */
import { Agent, fetch, Headers, type Response } from 'undici';
import type { ZodType } from 'zod';
import { sizeName } from '@/contracts/wording';
import { ConnectorError, networkFailure, statusFailure } from './connector-error';
import { lookUpPublicOnly, refusePrivateLiteral } from './public-address';

const DEFAULT_TIMEOUT_MS = 15_000;
const DEFAULT_MAX_BYTES = 5_000_000;
const MAX_REDIRECTS = 5;
const REDIRECTS = [301, 302, 303, 307, 308];
/** The only headers sent on after a redirect to another origin. Any other may hold a secret. */
const HARMLESS_HEADERS = ['accept', 'accept-encoding', 'user-agent', 'range', 'if-range'];

export interface OutboundRequest {
  /** Starts each error's sentence, such as "Open Library". */
  service: string;
  /** A name and password in it are sent as Basic authentication. */
  url: string | URL;
  /** POST when there is a body, else GET. */
  method?: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  headers?: Record<string, string>;
  body?: string;
  json?: unknown;
  /** For the whole exchange; for a stream, the longest silence. */
  timeoutMs?: number;
  /** After decompression. */
  maxBytes?: number;
  /** Default `same-origin`. A request with a body follows only a 307 or 308 within its origin. */
  redirects?: 'none' | 'same-origin' | 'any';
  /** Refuse private addresses at every hop, except at these origins. For any URL that the admin did not type. */
  publicOnly?: { exceptOrigins: string[] };
  /** Statuses to hand back rather than throw. `statusFailure` still makes the usual error of one. */
  acceptStatuses?: number[];
  signal?: AbortSignal;
}

export interface Reply<Body = Buffer> {
  status: number;
  headers: Headers;
  /** Where the redirects ended. */
  url: URL;
  body: Body;
}

// Our own timer does the timing, as it can be longer than undici's five minutes.
const UNTIMED = { headersTimeout: 0, bodyTimeout: 0 };
const anywhere = new Agent(UNTIMED);
const publicInternet = new Agent({ ...UNTIMED, connect: { lookup: lookUpPublicOnly } });

export async function request(outbound: OutboundRequest): Promise<Reply> {
  const { body, ...head } = await exchange(outbound, 'whole');
  const chunks: Uint8Array[] = [];
  for await (const chunk of body) chunks.push(chunk);
  return { ...head, body: Buffer.concat(chunks) };
}

export async function requestJson<Shape>(outbound: OutboundRequest, schema: ZodType<Shape>): Promise<Shape> {
  const reply = await request({ ...outbound, headers: { accept: 'application/json', ...outbound.headers } });
  return parseJsonReply(outbound.service, reply, schema);
}

export function parseJsonReply<Shape>(service: string, reply: Reply, schema: ZodType<Shape>): Shape {
  const badReply = (what: string): ConnectorError =>
    new ConnectorError('bad_reply', `${service} sent ${what}. Check its address.`, { status: reply.status });
  let value: unknown;
  try {
    value = JSON.parse(new TextDecoder().decode(reply.body));
  } catch {
    throw badReply('something other than JSON');
  }
  const parsed = schema.safeParse(value);
  if (!parsed.success) throw badReply('JSON of an unexpected shape');
  return parsed.data;
}

/** For downloads too big to hold. The caller must iterate the body, if only to stop. */
export function requestStream(outbound: OutboundRequest): Promise<Reply<AsyncIterable<Uint8Array>>> {
  return exchange(outbound, 'silence');
}

async function exchange(
  outbound: OutboundRequest,
  timing: 'whole' | 'silence',
): Promise<Reply<AsyncIterable<Uint8Array>>> {
  const { service, timeoutMs = DEFAULT_TIMEOUT_MS, maxBytes = DEFAULT_MAX_BYTES } = outbound;
  const stop = new AbortController();
  const startTimer = (): NodeJS.Timeout =>
    setTimeout(() => stop.abort(new DOMException('Timed out', 'TimeoutError')), timeoutMs).unref();
  let timer = startTimer();
  const cancel = (): void => stop.abort();
  outbound.signal?.addEventListener('abort', cancel);
  const finish = (): void => {
    clearTimeout(timer);
    outbound.signal?.removeEventListener('abort', cancel);
  };
  const failure = (error: unknown): unknown => {
    finish();
    const reason = outbound.signal?.aborted ? outbound.signal.reason : networkFailure(service, error);
    stop.abort();
    return reason;
  };

  async function* bounded(response: Response): AsyncGenerator<Uint8Array> {
    let bytes = 0;
    try {
      for await (const chunk of response.body ?? []) {
        bytes += chunk.length;
        if (bytes > maxBytes) {
          throw new ConnectorError('too_large', `${service} sent more than the ${sizeName(maxBytes)} allowed.`);
        }
        // Time that the caller spends on a chunk is not the service's silence.
        if (timing === 'silence') clearTimeout(timer);
        yield chunk;
        if (timing === 'silence') timer = startTimer();
      }
    } catch (error) {
      throw failure(error);
    } finally {
      finish();
    }
  }

  try {
    outbound.signal?.throwIfAborted();
    const { response, url } = await followRedirects(outbound, stop.signal);
    if (!response.ok && !outbound.acceptStatuses?.includes(response.status)) throw statusFailure(service, response);
    return { status: response.status, headers: response.headers, url, body: bounded(response) };
  } catch (error) {
    throw failure(error);
  }
}

async function followRedirects(
  outbound: OutboundRequest,
  signal: AbortSignal,
): Promise<{ response: Response; url: URL }> {
  const { service, redirects = 'same-origin', publicOnly } = outbound;
  const body = outbound.json === undefined ? outbound.body : JSON.stringify(outbound.json);
  const method = outbound.method ?? (body === undefined ? 'GET' : 'POST');
  let url = webAddress(service, outbound.url);
  let headers = headersFor(outbound, url);

  for (let hop = 0; hop <= MAX_REDIRECTS; hop += 1) {
    url.username = url.password = '';
    const guarded = publicOnly !== undefined && !publicOnly.exceptOrigins.includes(url.origin);
    if (guarded) refusePrivateLiteral(url);
    const dispatcher = guarded ? publicInternet : anywhere;
    const response = await fetch(url, { method, headers, body, signal, dispatcher, redirect: 'manual' });

    const location = REDIRECTS.includes(response.status) && response.headers.get('location');
    if (!location || redirects === 'none') return { response, url };
    const next = webAddress(service, location, url);
    const leaves = next.origin !== url.origin;
    const follows = method === 'GET' ? !leaves || redirects === 'any' : !leaves && response.status >= 307;
    if (!follows) return { response, url };
    await response.body?.cancel();
    if (leaves) headers = new Headers([...headers].filter(([name]) => HARMLESS_HEADERS.includes(name)));
    url = next;
  }
  throw new ConnectorError('bad_reply', `${service} redirects more than ${MAX_REDIRECTS} times.`);
}

function webAddress(service: string, address: string | URL, base?: URL): URL {
  const url = URL.canParse(address, base) ? new URL(address, base) : undefined;
  if (url?.protocol === 'http:' || url?.protocol === 'https:') return url;
  throw new ConnectorError('not_sent', `${service} needs an address that starts with http:// or https://.`);
}

function headersFor({ service, headers, json }: OutboundRequest, url: URL): Headers {
  try {
    const all = new Headers({ 'user-agent': 'BookDate/1.0' });
    if (json !== undefined) all.set('content-type', 'application/json');
    if (url.username || url.password) {
      const login = decodeURIComponent(`${url.username}:${url.password}`);
      all.set('authorization', `Basic ${Buffer.from(login).toString('base64')}`);
    }
    for (const [name, value] of Object.entries(headers ?? {})) all.set(name, value);
    return all;
  } catch {
    throw new ConnectorError(
      'not_sent',
      `${service} cannot be sent that key: it has a line break or a special character.`,
    );
  }
}
