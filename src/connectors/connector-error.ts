export type FailureKind =
  | 'unreachable'
  | 'timeout'
  | 'bad_key'
  | 'rate_limited'
  | 'server_error'
  | 'not_found'
  /** Any other 4xx: the service understood, and said no. */
  | 'refused'
  | 'bad_reply'
  | 'too_large'
  /** Never sent: the address or a header is malformed, or the address is not allowed. */
  | 'not_sent';

const RETRYABLE: ReadonlySet<FailureKind> = new Set(['unreachable', 'timeout', 'rate_limited', 'server_error']);

/**
 * Why a call to an outside service failed. The message is safe to show and to log: it never quotes a path, a query,
 * a header or a reply, and there is no `cause` that might.
 */
export class ConnectorError extends Error {
  override readonly name = 'ConnectorError';
  readonly retryable: boolean;
  readonly status?: number;
  readonly retryAfterSeconds?: number;

  constructor(
    readonly kind: FailureKind,
    message: string,
    details: { status?: number; retryAfterSeconds?: number; retryable?: boolean } = {},
  ) {
    super(message);
    this.retryable = details.retryable ?? RETRYABLE.has(kind);
    this.status = details.status;
    this.retryAfterSeconds = details.retryAfterSeconds;
  }
}

/** Not `instanceof`: the launcher and the app are separate bundles, each with its own copy of the class. */
export function isConnectorError(error: unknown): error is ConnectorError {
  return error instanceof Error && error.name === 'ConnectorError';
}

interface ReplyHead {
  status: number;
  headers: { get(name: string): string | null };
}

/** The error for a reply whose status is not a success. */
export function statusFailure(service: string, { status, headers }: ReplyHead): ConnectorError {
  const fail = (kind: FailureKind, what: string): ConnectorError =>
    new ConnectorError(kind, `${service} ${what} (${status}).`, { status, retryAfterSeconds: retryAfter(headers) });
  if (status === 401) return fail('bad_key', 'did not accept the key or password');
  if (status === 403) return fail('bad_key', 'did not allow access');
  if (status === 404 || status === 410) return fail('not_found', 'has nothing at that address');
  if (status === 408) return fail('timeout', 'took too long to answer');
  if (status === 429) return fail('rate_limited', 'is getting too many requests');
  if (status >= 500) return fail('server_error', 'has a fault of its own');
  if (status >= 400) return fail('refused', 'refused the request');
  return fail('bad_reply', 'redirects elsewhere, so use the address it leads to');
}

function retryAfter(headers: ReplyHead['headers']): number | undefined {
  const milliseconds = Number(headers.get('retry-after-ms'));
  if (milliseconds > 0) return milliseconds / 1000;
  const value = headers.get('retry-after')?.trim();
  if (!value) return undefined;
  const seconds = /^-?[\d.]+$/.test(value) ? Number(value) : (Date.parse(value) - Date.now()) / 1000;
  return Number.isFinite(seconds) ? Math.max(0, seconds) : undefined;
}

const NETWORK_CAUSES: Record<string, string> = {
  ECONNREFUSED: 'nothing is listening there',
  ENOTFOUND: 'its name was not found',
  EAI_AGAIN: 'its name could not be looked up',
  ENETUNREACH: 'there is no network',
  EHOSTUNREACH: 'there is no route to it',
  ECONNRESET: 'the connection was dropped',
  UND_ERR_SOCKET: 'the connection was dropped',
};

/** The error for whatever the network layer threw. Only its code is used, as its message may quote the request. */
export function networkFailure(service: string, thrown: unknown): ConnectorError {
  let code = '';
  for (let error = thrown; error instanceof Error; error = error.cause) {
    if (isConnectorError(error)) return error;
    if (error.name === 'TimeoutError') code = 'TIMEOUT';
    else if ('code' in error && typeof error.code === 'string') code = error.code;
  }
  if (/TIME(D)?OUT/.test(code)) return new ConnectorError('timeout', `${service} took too long to answer.`);
  if (/CERT|UNABLE_TO_VERIFY/.test(code)) {
    return new ConnectorError('unreachable', `${service} has a certificate that is not trusted.`, { retryable: false });
  }
  if (/^(HPE_|Z_|ERR_SSL_)/.test(code)) {
    return new ConnectorError('bad_reply', `${service} sent an unreadable reply. Check http or https, and the port.`);
  }
  const cause = NETWORK_CAUSES[code];
  return new ConnectorError('unreachable', `${service} could not be reached${cause ? `: ${cause}` : ''}.`);
}
