import { z } from 'zod';
import { db } from '../db/client';
import { defineSetting } from '../db/settings';

const WEEK_MS = 7 * 24 * 60 * 60 * 1000;

export const weeklyQuota = defineSetting('request-quota', z.int().nullable(), null);

/** The reader's weekly limit and what is left of it, or null when there is none. */
export async function requestQuota(readerId: string): Promise<{ limit: number; left: number } | null> {
  const limit = await weeklyQuota.get();
  if (limit === null) return null;
  const used = await db().request.count({ where: { readerId, createdAt: { gt: new Date(Date.now() - WEEK_MS) } } });
  return { limit, left: Math.max(0, limit - used) };
}
