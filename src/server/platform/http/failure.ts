import { isRefusal, messageOf, Refusal, type ErrorBody } from '@/contracts/errors';
import { log } from '@/server/platform/config/log';

const DISK_FULL = /ENOSPC|No space left|53100|could not extend file/i;
const DATABASE_AWAY =
  /ECONNREFUSED|ECONNRESET|EPIPE|P1001|P1017|P2028|57P0[123]|Can't reach database|Connection terminated|terminating connection|closed the connection|database system is|not queryable|timeout exceeded when trying to connect|deadlock detected/i;

function asRefusal(error: unknown): Refusal {
  if (isRefusal(error)) return error;
  log().error({ err: error }, 'A request failed');
  const cause = `${(error as { code?: string } | null)?.code} ${messageOf(error)}`;
  if (DISK_FULL.test(cause))
    return new Refusal(507, 'disk_full', "The server's disk is full. Ask the admin to free some space.");
  if (DATABASE_AWAY.test(cause)) {
    return new Refusal(503, 'database_unavailable', 'The database is not answering. Try again in a moment.', 2);
  }
  return new Refusal(
    500,
    'server_error',
    'Something went wrong on the server. Try again, or ask the admin to read the log.',
  );
}

export function failureResponse(error: unknown): Response {
  const { status, code, message, retryAfterSeconds } = asRefusal(error);
  const headers = retryAfterSeconds ? { 'retry-after': String(Math.ceil(retryAfterSeconds)) } : undefined;
  return Response.json({ error: message, code } satisfies ErrorBody, { status, headers });
}
