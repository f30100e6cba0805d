import { setTimeout as sleep } from 'node:timers/promises';
import { isConnectorError, type ConnectorError } from './connector-error';

export interface RetryPolicy {
  /** In all, the first included. */
  attempts: number;
  firstDelayMs: number;
  /** A service that asks for a longer wait than this is given up on. */
  maxDelayMs: number;
}

/** How long to wait after this many failures: what the service asked for, else capped, jittered doubling. */
export function retryDelayMs(error: ConnectorError, failures: number, policy: RetryPolicy): number {
  if (error.retryAfterSeconds !== undefined) return error.retryAfterSeconds * 1000;
  return Math.min(policy.maxDelayMs, policy.firstDelayMs * 2 ** (failures - 1)) * (0.5 + Math.random() / 2);
}

/** Repeats a call that is safe to repeat, for as long as its failure is one that may pass. */
export async function withRetry<Result>(
  call: () => Promise<Result>,
  policy: RetryPolicy,
  signal?: AbortSignal,
): Promise<Result> {
  for (let attempt = 1; ; attempt += 1) {
    try {
      return await call();
    } catch (error) {
      if (!isConnectorError(error) || !error.retryable || attempt >= policy.attempts) throw error;
      const delay = retryDelayMs(error, attempt, policy);
      if (delay > policy.maxDelayMs) throw error;
      await sleep(delay, undefined, { signal });
    }
  }
}
