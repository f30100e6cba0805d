export const FOREIGN_KEY_VIOLATION = '23503';
export const UNIQUE_VIOLATION = '23505';
export const DEADLOCK = '40P01';

interface Coded {
  code?: unknown;
  originalCode?: unknown;
  cause?: Coded;
  meta?: { driverAdapterError?: Coded };
}

/** Postgres's SQLSTATE for an error, however Prisma wrapped it. Failing that, Prisma's own code or Node's. */
export function errorCodeOf(error: unknown): string {
  const { code, cause, meta } = Object(error) as Coded;
  return String((meta?.driverAdapterError?.cause ?? cause)?.originalCode ?? code ?? '');
}

/** Whether it is in Postgres's classes for bad data and for a broken constraint. */
export function isBadData(error: unknown): boolean {
  return /^2[23]/.test(errorCodeOf(error));
}

/** Emscripten's ENOSPC, which the embedded database throws with no message. */
const EMSCRIPTEN_NO_SPACE = 51;

/** Some errors keep only the system's words, as after crossing a thread or in Postgres's log. */
export function isDiskFull(error: unknown): boolean {
  const { name, errno, message = error } = Object(error) as { name?: string; errno?: number; message?: string };
  return (
    ['ENOSPC', 'EDQUOT', '53100'].includes(errorCodeOf(error)) ||
    (name === 'ErrnoError' && errno === EMSCRIPTEN_NO_SPACE) ||
    /no space left on device|disk quota exceeded/i.test(String(message))
  );
}
