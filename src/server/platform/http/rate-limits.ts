import { LRUCache } from 'lru-cache';
import { Refusal } from '@/contracts/errors';
import { processCache } from '@/server/platform/config/per-process';
import { db } from '@/server/platform/db/client';

/** Twice what the replay of a long outbox needs. */
const BURST = 2000;
const REFILL_PER_SECOND = 20;
const MOST_BUCKETS = 10_000;

/** A token bucket for each reader. Each process keeps its own, since it protects that process. */
export function limitReader(readerId: string, now = Date.now()): void {
  const buckets = processCache(
    'rate-limits',
    () => new LRUCache<string, { tokens: number; at: number }>({ max: MOST_BUCKETS }),
  );
  const bucket = buckets.get(readerId) ?? { tokens: BURST, at: now };
  const tokens = Math.min(BURST, bucket.tokens + ((now - bucket.at) / 1000) * REFILL_PER_SECOND);
  if (tokens < 1) throw new Refusal(429, 'rate_limited', 'Too many requests at once. Wait a moment.', 1);
  buckets.set(readerId, { tokens: tokens - 1, at: now });
}

interface AttemptLimit {
  /** Names what is counted, such as `sign-in:NAME`. */
  key: string;
  max: number;
  minutes: number;
}

/** Counts an attempt in the database, where every process sees it. Call it outside a transaction that may roll back. */
export async function limitAttempts({ key, max, minutes }: AttemptLimit): Promise<void> {
  const [attempt] = await db().$queryRaw<{ count: number; seconds: number }[]>`
    INSERT INTO attempts (key, count, resets_at) VALUES (${key}, 1, now() + make_interval(mins => ${minutes}))
    ON CONFLICT (key) DO UPDATE SET
      count = CASE WHEN attempts.resets_at < now() THEN 1 ELSE attempts.count + 1 END,
      resets_at = CASE WHEN attempts.resets_at < now() THEN excluded.resets_at ELSE attempts.resets_at END
    RETURNING count, extract(epoch FROM resets_at - now())::float8 AS seconds`;
  if (attempt && attempt.count > max) {
    const wait = Math.max(1, Math.ceil(attempt.seconds / 60));
    throw new Refusal(
      429,
      'too_many_attempts',
      `Too many attempts. Try again in ${wait} minute${wait === 1 ? '' : 's'}.`,
      attempt.seconds,
    );
  }
}

/** Takes back an attempt that turned out to be honest. */
export async function forgiveAttempt(key: string): Promise<void> {
  await db().attempt.updateMany({ where: { key, count: { gt: 0 } }, data: { count: { decrement: 1 } } });
}
