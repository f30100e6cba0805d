import type { z } from 'zod';
import { db } from './client';
import type { Prisma } from './generated/client';
import { JsonNull } from './prisma';

export interface Setting<Value> {
  get(): Promise<Value>;
  set(value: Value): Promise<void>;
}

/** An install-wide value, kept as JSON in the `settings` table. */
export function defineSetting<Value>(key: string, schema: z.ZodType<Value>, fallback: Value): Setting<Value> {
  return {
    async get() {
      const row = await db().setting.findUnique({ where: { key } });
      return row ? schema.parse(row.value) : fallback;
    },
    async set(next) {
      const value = next === null ? JsonNull : (next as Prisma.InputJsonValue);
      await db().setting.upsert({ where: { key }, create: { key, value }, update: { value } });
    },
  };
}
