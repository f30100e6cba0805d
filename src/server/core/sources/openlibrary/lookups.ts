/** `openlibrary_lookups` holds what has been asked, so it is both the cache and the place to resume from. */
import { z } from 'zod';
import { isConnectorError, type FailureKind } from '@/connectors/connector-error';
import { isRefusal } from '@/contracts/errors';
import { db } from '@/server/platform/db/client';
import { defineSetting } from '@/server/platform/settings/setting';

const ASK_AGAIN_DAYS = { answered: 90, failed: 1 };
/** These say nothing about what was asked for, so it keeps its place in the queue. */
const OUTAGES: FailureKind[] = ['unreachable', 'rate_limited', 'bad_key', 'not_sent'];

export const lastFault = defineSetting('openlibrary.fault', z.string().nullable(), null);

export interface Lookup {
  key: string;
  step: number;
  workKey?: string;
  authorKey?: string;
  hasFailed?: boolean;
}

export async function remember(lookups: Lookup[]): Promise<void> {
  const rows = new Map(
    lookups.map((lookup) => [
      lookup.key,
      { ...lookup, days: ASK_AGAIN_DAYS[lookup.hasFailed ? 'failed' : 'answered'] },
    ]),
  );
  await db().$executeRaw`
    INSERT INTO openlibrary_lookups (key, step, work_key, author_key, due_at)
    SELECT key, step, "workKey", "authorKey", now() + make_interval(days => days)
    FROM jsonb_to_recordset(${JSON.stringify([...rows.values()])}::jsonb)
      AS given (key text, step int, "workKey" text, "authorKey" text, days int)
    ON CONFLICT (key) DO UPDATE
    SET step = excluded.step, work_key = excluded.work_key, author_key = excluded.author_key, due_at = excluded.due_at`;
}

export async function forgetOldLookups(): Promise<void> {
  await db().openLibraryLookup.deleteMany({ where: { dueAt: { lte: new Date() } } });
}

/** Whether the question itself may be what failed, so that it should not hold up those behind it. */
export function mayBeTheQuestion(error: unknown): boolean {
  return isConnectorError(error) && !OUTAGES.includes(error.kind);
}

/** Runs some lookups, and keeps how they ended for people to see. False if they were cut short. */
export async function notingFaults(work: () => Promise<void>, signal?: AbortSignal): Promise<boolean> {
  let fault: string | null = null;
  try {
    await work();
  } catch (error) {
    if (signal?.aborted || (isRefusal(error) && error.code === 'openlibrary_off')) return false;
    if (!isConnectorError(error)) throw error;
    fault = error.message;
  }
  if (fault !== (await lastFault.get())) await lastFault.set(fault);
  return fault === null;
}
