import { z } from 'zod';
import { direct } from '@/server/platform/db/direct';
import { defineSetting } from '@/server/platform/db/settings';

const KEY = 'request-quota';

export const weeklyQuota = defineSetting(KEY, z.int().nullable(), null);

export interface Quota {
  limit: number;
  left: number;
}

/** The reader's weekly limit and what is left of it, or null when there is none. One query, as every swipe asks. */
export async function requestQuota(readerId: string): Promise<Quota | null> {
  const [quota] = await direct<{ limit: number; used: number }>`
    SELECT value::int AS limit, (
      SELECT count(*)::int FROM (
        SELECT created_at FROM requests WHERE reader_id = ${readerId} AND status <> 'declined'
        UNION ALL SELECT created_at FROM spent_requests WHERE reader_id = ${readerId}
      ) made WHERE created_at > now() - interval '7 days'
    ) AS used
    FROM settings WHERE key = ${KEY} AND jsonb_typeof(value) = 'number'`;
  return quota ? { limit: quota.limit, left: Math.max(0, quota.limit - quota.used) } : null;
}
