import type { z } from 'zod';
import { db } from '@/server/platform/db/client';
import type { Prisma } from '@/server/platform/db/generated/client';
import { JsonNull } from '@/server/platform/db/prisma';
import { sift } from '@/server/platform/odd-rows/sift';
import { noteFaults, type Read, type Skipped } from '@/server/platform/odd-rows/skipped';

export interface Setting<Value> {
  /** As much of the stored value as is sound. */
  get(): Promise<Value>;
  set(value: Value): Promise<void>;
  skipped(): Promise<Skipped[]>;
}

/** An install-wide value, kept as JSON in the `settings` table. List it in `features/odd-rows/find-skipped.ts`. */
export function defineSetting<Value>(key: string, schema: z.ZodType<Value>, fallback: Value): Setting<Value> {
  async function read(): Promise<Read<Value>> {
    const row = await db().setting.findUnique({ where: { key } });
    const { value, faults } = sift(schema, row ? row.value : fallback, fallback);
    return { value, skipped: noteFaults({ table: 'settings', row: `key = ${key}`, column: 'value' }, faults) };
  }
  return {
    get: async () => (await read()).value,
    skipped: async () => (await read()).skipped,
    async set(next) {
      const value = next === null ? JsonNull : (next as Prisma.InputJsonValue);
      await db().setting.upsert({ where: { key }, create: { key, value }, update: { value } });
    },
  };
}
