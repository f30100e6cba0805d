/**
 * Says what a read had to leave out. Nothing is stored, so this is safe inside any transaction, and the admin's page
 * finds the same faults by reading the rows again.
 */
import { LRUCache } from 'lru-cache';
import { fieldAsSent } from '@/contracts/faults';
import type { OddPlace } from '@/contracts/odd-rows';
import { log } from '@/server/platform/config/log';
import { processCache } from '@/server/platform/config/per-process';
import type { Fault } from './sift';

const REMEMBERED_FAULTS = 10_000;
const NAMED_FAULTS = 5;

export type Skipped = Omit<OddPlace, 'label'>;

export interface Read<Value> {
  value: Value;
  skipped: Skipped[];
}

/** Logs it, once in this process. */
export function noteSkipped(skipped: Skipped): Skipped {
  const logged = processCache('skipped', () => new LRUCache<string, true>({ max: REMEMBERED_FAULTS }));
  const key = JSON.stringify(skipped);
  if (!logged.get(key)) log().warn(skipped, 'A stored value cannot be used, and is skipped. See Admin → Data.');
  logged.set(key, true);
  return skipped;
}

/** Notes one column's faults as one, or nothing when it has none. */
export function noteFaults(place: Omit<Skipped, 'cause'>, faults: Fault[]): Skipped[] {
  if (faults.length === 0) return [];
  const lines = faults.slice(0, NAMED_FAULTS).map(({ path, cause }) => {
    const name = fieldAsSent(path.filter((key) => !/^\d+$/.test(key)));
    return name ? `${name.slice(0, 100)}: ${cause}` : cause;
  });
  if (faults.length > NAMED_FAULTS) lines.push(`and ${faults.length - NAMED_FAULTS} more`);
  return [noteSkipped({ ...place, cause: lines.join('\n') })];
}
