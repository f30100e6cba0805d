import { isRefusal, Refusal, type ErrorBody } from '@/contracts/errors';
import { log } from '@/server/platform/config/log';
import { isDatabaseStruggling } from '@/server/platform/db/client';
import { DEADLOCK, errorCodeOf, FOREIGN_KEY_VIOLATION, isDiskFull } from '@/server/platform/db/error-code';

const DATABASE_AWAY = [
  ...['ECONNREFUSED', 'ECONNRESET', 'EPIPE', 'ETIMEDOUT'],
  // Prisma: unreachable, timed out, connection closed, transaction expired, too many connections.
  ...['P1001', 'P1008', 'P1017', 'P2028', 'P2037'],
  // Postgres: too many connections, shutting down, crashed, starting up, deadlock.
  ...['53300', '57P01', '57P02', '57P03', DEADLOCK],
];

/** A book was merged, or a reader deleted, after the request had read it. The second is Prisma's "no such row". */
const ROW_HAS_GONE = [FOREIGN_KEY_VIOLATION, 'P2025'];

function asRefusal(error: unknown): Refusal {
  if (isRefusal(error)) return error;
  const code = errorCodeOf(error);
  if (ROW_HAS_GONE.includes(code)) {
    log().warn({ err: error }, 'A request needed a row that has gone');
    return new Refusal(409, 'changed_meanwhile', 'Something that this needs was just merged or removed. Try again.');
  }
  log().error({ err: error }, 'A request failed');
  if (isDiskFull(error))
    return new Refusal(507, 'disk_full', "The server's disk is full. Ask the admin to free some space.");
  if (DATABASE_AWAY.includes(code) || (code === '' && isDatabaseStruggling())) {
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
