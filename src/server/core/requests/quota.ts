import { z } from 'zod';
import { db } from '@/server/platform/db/client';
import type { Prisma } from '@/server/platform/db/generated/client';
import { sql } from '@/server/platform/db/prisma';
import { defineSetting } from '@/server/platform/settings/setting';

const KEY = 'request-quota';

export const weeklyQuota = defineSetting(KEY, z.int().nullable(), null);

export interface Quota {
  limit: number;
  left: number;
}

/** The reader's `Quota` as a JSON value, or null when there is none, to read along with something else. */
export function quotaSql(readerId: string): Prisma.Sql {
  return sql`(
    SELECT json_build_object('limit', value, 'left', greatest(0, value::int - (
      SELECT count(*) FROM (
        SELECT created_at FROM requests WHERE reader_id = ${readerId} AND status <> 'declined'
        UNION ALL SELECT created_at FROM spent_requests WHERE reader_id = ${readerId}
      ) made WHERE created_at > now() - interval '7 days'
    ))) FROM settings WHERE key = ${KEY} AND jsonb_typeof(value) = 'number')`;
}

export async function requestQuota(readerId: string): Promise<Quota | null> {
  const [{ quota }] = await db().$queryRaw<[{ quota: Quota | null }]>`SELECT ${quotaSql(readerId)} AS quota`;
  return quota;
}
