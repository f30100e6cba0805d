import type { RouteHandler } from '@/server/api/route';

interface Call {
  token?: string;
  /** JSON, unless it is a string or bytes. */
  body?: unknown;
  method?: string;
  query?: Record<string, string>;
  params?: Record<string, string>;
  headers?: Record<string, string>;
}

/** Calls a route handler as Next would, without a server. */
export async function callRoute(
  handler: RouteHandler,
  { token, body, method, query, params = {}, headers }: Call = {},
) {
  const isRaw = body === undefined || typeof body === 'string' || body instanceof Uint8Array;
  const request = new Request(`http://localhost:3000/api?${new URLSearchParams(query)}`, {
    method: method ?? (body === undefined ? 'GET' : 'POST'),
    headers: { host: 'localhost:3000', ...(token && { authorization: `Bearer ${token}` }), ...headers },
    body: isRaw ? (body as BodyInit | undefined) : JSON.stringify(body),
  });
  const response = await handler(request, { params: Promise.resolve(params) });
  const isJson = response.headers.get('content-type')?.startsWith('application/json');
  return { status: response.status, body: isJson ? await response.clone().json() : undefined, response };
}
