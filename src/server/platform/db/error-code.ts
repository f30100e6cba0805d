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
