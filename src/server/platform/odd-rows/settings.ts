import { z } from 'zod';
import { defineSetting, type Setting } from '@/server/platform/db/settings';
import { sift } from './sift';
import { noteFaults, type Read, type Skipped } from './skipped';

export interface SiftedSetting<Value> extends Setting<Value> {
  skipped(): Promise<Skipped[]>;
}

/** A setting that gives as much of its value as is sound. List it in `features/odd-rows/find-skipped.ts`. */
export function siftedSetting<Value>(key: string, schema: z.ZodType<Value>, fallback: Value): SiftedSetting<Value> {
  const stored = defineSetting(key, z.unknown(), fallback);
  async function read(): Promise<Read<Value>> {
    const { value, faults } = sift(schema, await stored.get(), fallback);
    return { value, skipped: noteFaults({ table: 'settings', row: `key = ${key}`, column: 'value' }, faults) };
  }
  return { get: async () => (await read()).value, set: stored.set, skipped: async () => (await read()).skipped };
}
