import { preferencesUpdateSchema } from '@/contracts/preferences';
import { isTag } from '@/contracts/tags';
import { Refusal } from '@/contracts/errors';
import type { LeaningChange, TasteSummary } from '@/contracts/taste';
import { summariseTaste } from '@/engine';
import { transaction } from '../db/client';
import { loadTaste } from '../deck/history';
import { lockReader } from '../deck/reader-state';
import { readPreferences, writePreferences } from '../deck/stored-preferences';
import { parseInput } from '../http/input';
import { getRecommender } from '../recommender/current';

export async function loadTasteSummary(readerId: string): Promise<TasteSummary> {
  return summariseTaste(await getRecommender(), await loadTaste(readerId));
}

function isKnownFacet(facet: string): boolean {
  return facet.startsWith('tag:')
    ? isTag(facet.slice(4))
    : /^author:|^length:(short|medium|long)$|^decade:-?\d{0,3}0$/.test(facet);
}

/** Sets or clears one leaning and leaves the others alone, so that two tabs cannot undo each other. */
export async function changeLeaning(readerId: string, { facet, leaning }: LeaningChange): Promise<void> {
  if (leaning && !isKnownFacet(facet)) throw new Refusal(400, 'unknown_facet', `Check facet: there is no ${facet}.`);
  await transaction(async () => {
    await lockReader(readerId);
    const preferences = await readPreferences(readerId);
    const { [facet]: before = null, ...others } = preferences.leanings;
    if (before === leaning) return;
    const leanings = leaning ? { ...others, [facet]: leaning } : others;
    parseInput(preferencesUpdateSchema, { leanings });
    await writePreferences(readerId, { ...preferences, leanings });
  });
}
