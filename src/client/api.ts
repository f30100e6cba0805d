import { Refusal, type ErrorBody } from '@/contracts/errors';

export interface ApiOptions {
  method?: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  /** Sent as JSON, unless it is a file. */
  body?: unknown;
  headers?: Record<string, string>;
  signal?: AbortSignal;
}

/** Calls this app's API. Every failure is a `Refusal` with a sentence to show; status 0 means no answer came. */
export async function api<Reply>(path: string, { method, body, headers, signal }: ApiOptions = {}): Promise<Reply> {
  const isJson = body !== undefined && !(body instanceof Blob);
  let response: Response;
  let text: string;
  try {
    response = await fetch(path, {
      method: method ?? (body === undefined ? 'GET' : 'POST'),
      headers: { ...(isJson && { 'content-type': 'application/json' }), ...headers },
      body: isJson ? JSON.stringify(body) : (body as Blob | undefined),
      signal,
    });
    text = await response.text();
  } catch {
    throw new Refusal(0, 'unreachable', 'BookDate cannot be reached. Check your connection and try again.');
  }

  const reply = parseJson(text);
  if (response.ok && reply !== undefined) return reply as Reply;
  // Anything but our own JSON is a proxy speaking, or, if it claims success, a Wi-Fi portal in the server's way.
  const { error, code } = isErrorBody(reply) ? reply : {};
  throw new Refusal(
    response.ok ? 502 : response.status,
    code ?? 'bad_reply',
    error ?? `The server gave an unexpected answer (${response.status}). Try again in a moment.`,
    Number(response.headers.get('retry-after')) || undefined,
  );
}

function isErrorBody(reply: unknown): reply is ErrorBody {
  const { error, code } = (reply ?? {}) as Record<string, unknown>;
  return typeof error === 'string' && typeof code === 'string';
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
