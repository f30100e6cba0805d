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
  return error.retryAfterSeconds === undefined ? backoffMs(failures, policy) : error.retryAfterSeconds * 1000;
}

export function backoffMs(failures: number, policy: RetryPolicy): number {
  return Math.min(policy.maxDelayMs, policy.firstDelayMs * 2 ** (failures - 1)) * (0.5 + Math.random() / 2);
}

/** Waits until the next attempt is due, or throws the error again if there should be none. */
export async function waitToRetry(
  error: unknown,
  failures: number,
  policy: RetryPolicy,
  signal?: AbortSignal,
): Promise<void> {
  if (!isConnectorError(error) || !error.retryable || failures >= policy.attempts) throw error;
  const delay = retryDelayMs(error, failures, policy);
  if (delay > policy.maxDelayMs) throw error;
  await sleep(delay, undefined, { signal });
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
      await waitToRetry(error, attempt, policy, signal);
    }
  }
}
