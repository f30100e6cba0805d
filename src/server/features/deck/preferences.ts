import { isDeepStrictEqual } from 'node:util';
import type { Reader } from '@/contracts/accounts';
import type { Book } from '@/contracts/book';
import { Refusal } from '@/contracts/errors';
import type { Preferences, PreferencesPatch, PreferencesUpdate, StoredPreferences } from '@/contracts/preferences';
import { withRuleChanges } from '@/contracts/rule-changes';
import { activeRules, type Rules } from '@/contracts/rules';
import { understandWish } from '@/engine';
import { fixedAgeOf, withFixedAge } from '@/server/core/reader/age';
import { lockReader } from '@/server/core/reader/lock';
import { bookAsHad } from '@/server/core/reader/own-copy';
import { inspectPreferences, readPreferences, writePreferences } from '@/server/core/reader/preferences';
import { getRecommender, readyForWishes } from '@/server/core/recommender/current';
import { deckRecommender } from '@/server/core/recommender/with-own';
import { requestQuota, weeklyQuota } from '@/server/core/requests/quota';
import { anchorOwnBooks } from '@/server/core/shelves/anchors';
import { queueWish } from '@/server/features/llm/wishes';
import { transaction } from '@/server/platform/db/client';

export async function getPreferences(readerId: string): Promise<Preferences> {
  const stored = await readPreferences(readerId);
  const quota = await requestQuota(readerId);
  const fixedAge = await fixedAgeOf(readerId);
  const recommender = stored.customPrompt ? await deckRecommender(readerId, stored) : await getRecommender();
  return {
    ...stored,
    fixedAge,
    rules: { ...withFixedAge(stored.rules, fixedAge), ...(quota && { request_quota: quota.limit }) },
    wishUnderstood: understandWish(
      stored.customPrompt ? await readyForWishes(recommender) : recommender,
      stored.customPrompt,
      Date.now(),
    ),
  };
}

/** Saves the fields given, each whole. */
export function updatePreferences(reader: Reader, { rules, ...others }: PreferencesUpdate): Promise<Preferences> {
  return savePreferences(reader, others, (before) => rules ?? before);
}

/** The same, but rules that are not named stay, so that two devices do not erase each other's. */
export function patchPreferences(reader: Reader, { rules, ...others }: PreferencesPatch): Promise<Preferences> {
  return savePreferences(reader, others, (before) => withRuleChanges(before, rules));
}

/** The deck sees the change by the history stamp, and replaces its unswiped cards. */
async function savePreferences(
  reader: Reader,
  update: Omit<PreferencesUpdate, 'rules'>,
  changeRules: (before: Rules) => Rules,
): Promise<Preferences> {
  const chosen = new Map<string, Book | undefined>();
  for (const id of update.favoriteBookIds ?? []) chosen.set(id, await bookAsHad(reader.id, id));
  await transaction(async () => {
    await lockReader(reader.id);
    const { value: before, skipped } = await inspectPreferences(reader.id);
    const { request_quota, ...rules } = activeRules(
      await withoutFixedAge(reader.id, before.rules, changeRules(before.rules)),
    );
    if (request_quota !== undefined) await changeQuota(reader, request_quota);

    const ids = update.favoriteBookIds?.map((id) => chosen.get(id)?.id ?? id);
    const favourites = [...new Set(ids ?? before.favoriteBookIds)];
    const unknown = [...chosen].find(([id, book]) => !book && !before.favoriteBookIds.includes(id))?.[0];
    if (unknown)
      throw new Refusal(400, 'unknown_book', `Check favoriteBookIds: there is no book with the id ${unknown}.`);

    await anchorOwnBooks(
      reader.id,
      [...chosen.values()].flatMap((book) => book ?? []),
    );
    const after: StoredPreferences = { ...before, ...update, rules, favoriteBookIds: favourites };
    if (skipped.length > 0 || !isDeepStrictEqual(before, after)) await writePreferences(reader.id, after);
    if (after.customPrompt !== before.customPrompt) await queueWish(reader.id, after.customPrompt);
  });
  return getPreferences(reader.id);
}

/** A reader may send their fixed age back with their other rules. It is not stored as theirs, or it would outlast the admin's. */
async function withoutFixedAge(readerId: string, before: Rules, after: Rules): Promise<Rules> {
  const fixedAge = await fixedAgeOf(readerId);
  if (fixedAge === null || after.max_age === undefined || after.max_age < fixedAge) return after;
  if (after.max_age > fixedAge && after.max_age !== before.max_age)
    throw new Refusal(403, 'age_fixed', `The admin has set your age to ${fixedAge}. Only they can raise it.`);
  return { ...after, max_age: undefined };
}

/** The quota is the install's. A reader may send it back unchanged with their other rules. */
async function changeQuota(reader: Reader, limit: number): Promise<void> {
  if ((await requestQuota(reader.id))?.limit === limit) return;
  if (!reader.isAdmin) throw new Refusal(403, 'admin_only', 'Only the admin sets request_quota.');
  await weeklyQuota.set(limit);
}
