import type { ErrorCode } from './error-codes';

export interface ErrorBody {
  error: string;
  code: ErrorCode;
}

/** A failure with a cause that a person can act on. Routes answer with it and commands print it. */
export class Refusal extends Error {
  override readonly name = 'Refusal';

  constructor(
    readonly status: number,
    readonly code: ErrorCode,
    message: string,
    readonly retryAfterSeconds?: number,
  ) {
    super(message);
  }
}

/** By name, because the launcher and the app are separate bundles in one process. */
export function isRefusal(error: unknown): error is Refusal {
  return error instanceof Error && error.name === 'Refusal';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
