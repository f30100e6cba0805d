import { isDeepStrictEqual } from 'node:util';
import { storedPreferencesSchema, type StoredPreferences } from '@/contracts/preferences';
import type { History } from '@/formats/history/history';
import { findSaved, type CatalogueMatcher } from '@/server/core/catalogue/matching/catalogue-index';
import { readPreferences, writePreferences } from '@/server/core/reader/preferences';

/** The preferences in BookDate's own export, if they differ from the reader's. Adds a warning for what cannot be used. */
export async function preferencesChange(
  readerId: string,
  history: History,
  matcher: CatalogueMatcher,
): Promise<{ before: StoredPreferences; after: StoredPreferences } | null> {
  const saved = history.preferences;
  if (saved === undefined) return null;
  if (!saved || /\\u0000|\\ud[89a-f]/.test(JSON.stringify(saved))) {
    history.warnings.push('The file’s preferences are not valid, so yours were left as they are.');
    return null;
  }

  const favourites = (history.favourites ?? []).slice(0, saved.favoriteBookIds.length).flatMap((favourite) => {
    const book = findSaved(matcher, favourite);
    if (!book) history.warnings.push(`The favourite “${favourite.title}” is not in this catalogue, so was left out.`);
    return book?.id ?? [];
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

export async function restorePreferences(readerId: string, preferences: unknown): Promise<void> {
  await writePreferences(readerId, storedPreferencesSchema.parse(preferences));
}
