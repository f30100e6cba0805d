import { pino, type Logger } from 'pino';
import { environment } from './environment';
import { perProcess } from './per-process';

/** JSON lines on standard error, which leaves standard output to a command's result. */
export function log(): Logger {
  return perProcess('log', () =>
    pino(
      {
        level: environment().logLevel,
        base: undefined,
        timestamp: pino.stdTimeFunctions.isoTime,
        formatters: { level: (level) => ({ level }) },
        // Errors from drivers carry their connection, password included, so only these fields are kept.
        serializers: {
          err: (error: unknown) =>
            error instanceof Error ? { message: error.message, stack: error.stack } : String(error),
        },
      },
      process.stderr,
    ),
  );
}
