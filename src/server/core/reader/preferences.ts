import { Refusal } from '@/contracts/errors';
import { DEFAULT_PREFERENCES, storedPreferencesSchema, type StoredPreferences } from '@/contracts/preferences';
import { db } from '@/server/platform/db/client';

export async function readPreferences(readerId: string): Promise<StoredPreferences> {
  const row = await db().preferences.findUnique({ where: { readerId } });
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
