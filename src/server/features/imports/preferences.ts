import { isDeepStrictEqual } from 'node:util';
import { DEFAULT_PREFERENCES, storedPreferencesSchema, type StoredPreferences } from '@/contracts/preferences';
import type { History } from '@/formats/history/history';
import { readPreferences } from '@/server/core/reader/preferences';
import { sift } from '@/server/platform/odd-rows/sift';
import { noteFaults, type Read } from '@/server/platform/odd-rows/skipped';
import type { SavedBooks } from './saved-books';

/** The preferences in BookDate's own export, if they differ from the reader's. Adds a warning for what cannot be used. */
export async function preferencesChange(
  readerId: string,
  history: History,
  books: SavedBooks,
): Promise<{ before: StoredPreferences; after: StoredPreferences } | null> {
  const saved = history.preferences;
  if (saved === undefined) return null;
  if (!saved || /\\u0000|\\ud[89a-f]/.test(JSON.stringify(saved))) {
    history.warnings.push('The file’s preferences are not valid, so yours were left as they are.');
    return null;
  }

  const favourites = (history.favourites ?? []).slice(0, saved.favoriteBookIds.length).flatMap((favourite) => {
    const id = books.idOf(favourite);
    if (!id) history.warnings.push(`The favourite “${favourite.title}” is not in this catalogue, so was left out.`);
    return id ?? [];
  });
  const before = await readPreferences(readerId);
  // The quota is the install's, and no file of a reader's may set it.
  const { request_quota, ...rules } = saved.rules;
  const after = {
    ...saved,
    rules,
    favoriteBookIds: [...new Set(favourites)],
    onboardingComplete: saved.onboardingComplete || before.onboardingComplete,
  };
  return isDeepStrictEqual(before, after) ? null : { before, after };
}

/** What is sound of the preferences that an import replaced, and that its undo brings back. */
export function siftPreviousPreferences(importId: string, stored: unknown): Read<StoredPreferences> {
  const { value, faults } = sift(storedPreferencesSchema, stored, DEFAULT_PREFERENCES);
  const place = { table: 'imports', row: `id = ${importId}`, column: 'previous_preferences' };
  return { value, skipped: noteFaults(place, faults) };
}
