import { DEFAULT_PREFERENCES, storedPreferencesSchema, type StoredPreferences } from '@/contracts/preferences';
import { activeRules } from '@/contracts/rules';
import { db } from '@/server/platform/db/client';
import type { Prisma } from '@/server/platform/db/generated/client';
import { sql } from '@/server/platform/db/prisma';
import { sift } from '@/server/platform/odd-rows/sift';
import { noteFaults, type Read } from '@/server/platform/odd-rows/skipped';

export async function readPreferences(readerId: string): Promise<StoredPreferences> {
  return (await inspectPreferences(readerId)).value;
}

/** The same, with what had to be left out of them. */
export async function inspectPreferences(readerId: string): Promise<Read<StoredPreferences>> {
  return siftPreferences(readerId, await db().preferences.findUnique({ where: { readerId } }));
}

/** The row as a JSON value for `siftPreferences`, to read along with something else. */
export function preferencesSql(readerId: string): Prisma.Sql {
  return sql`(SELECT to_json(saved) FROM (
    SELECT rules, library_scope AS "libraryScope", coalesce(favorite_book_ids, '{}') AS "favoriteBookIds",
      custom_prompt AS "customPrompt", onboarding_complete AS "onboardingComplete", deal_from AS "dealFrom", leanings
    FROM preferences WHERE reader_id = ${readerId}) saved)`;
}

/** What is sound of a row. Only an edit in the database can make any of it otherwise. */
export function siftPreferences(readerId: string, row: unknown): Read<StoredPreferences> {
  const { value, faults } = sift(storedPreferencesSchema, row ?? undefined, DEFAULT_PREFERENCES);
  const skipped = [...new Set(faults.map(({ path }) => path[0] ?? ''))].flatMap((field) => {
    const column = field.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
    const own = faults.flatMap(({ path: [first, ...path], cause }) => (first === field ? { path, cause } : []));
    return noteFaults({ table: 'preferences', row: `reader_id = ${readerId}`, column }, own);
  });
  return { value: { ...value, rules: activeRules(value.rules) }, skipped };
}

export async function writePreferences(readerId: string, preferences: StoredPreferences): Promise<void> {
  await db().preferences.upsert({ where: { readerId }, create: { readerId, ...preferences }, update: preferences });
}
