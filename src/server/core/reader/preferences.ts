import { Refusal } from '@/contracts/errors';
import { DEFAULT_PREFERENCES, storedPreferencesSchema, type StoredPreferences } from '@/contracts/preferences';
import { db } from '@/server/platform/db/client';
import type { Prisma } from '@/server/platform/db/generated/client';
import { sql } from '@/server/platform/db/prisma';

export async function readPreferences(readerId: string): Promise<StoredPreferences> {
  return toPreferences(await db().preferences.findUnique({ where: { readerId } }));
}

/** The row as a JSON value for `toPreferences`, to read along with something else. */
export function preferencesSql(readerId: string): Prisma.Sql {
  return sql`(SELECT to_json(saved) FROM (
    SELECT rules, library_scope AS "libraryScope", coalesce(favorite_book_ids, '{}') AS "favoriteBookIds",
      custom_prompt AS "customPrompt", onboarding_complete AS "onboardingComplete", deal_from AS "dealFrom", leanings
    FROM preferences WHERE reader_id = ${readerId}) saved)`;
}

export function toPreferences(row: unknown): StoredPreferences {
  if (!row) return DEFAULT_PREFERENCES;
  const { data, error } = storedPreferencesSchema.safeParse(row);
  if (data) return data;
  // Only an edit in the database can cause this.
  throw new Refusal(
    409,
    'bad_preferences',
    `Your stored ${String(error.issues[0]?.path[0])} are not valid. Ask the admin to correct your row in the preferences table.`,
  );
}

export async function writePreferences(readerId: string, preferences: StoredPreferences): Promise<void> {
  await db().preferences.upsert({ where: { readerId }, create: { readerId, ...preferences }, update: preferences });
}
