import { Refusal } from '@/contracts/errors';
import { preferencesUpdateSchema } from '@/contracts/preferences';
import { isTag } from '@/contracts/tags';
import type { LeaningChange, TasteSummary } from '@/contracts/taste';
import { summariseTaste } from '@/engine';
import { lockReader } from '@/server/core/reader/lock';
import { readPreferences, writePreferences } from '@/server/core/reader/preferences';
import { loadTaste } from '@/server/core/reader/taste';
import { getRecommender } from '@/server/core/recommender/current';
import { startEnrichment } from '@/server/core/sources/openlibrary/enrichment';
import { transaction } from '@/server/platform/db/client';
import { parseInput } from '@/server/platform/http/input';
import { picksOutcome } from './picks';

export async function loadTasteSummary(readerId: string): Promise<TasteSummary> {
  return { ...summariseTaste(await getRecommender(), await loadTaste(readerId)), picks: await picksOutcome(readerId) };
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
    if (leaning === 'more' && facet.startsWith('author:')) await startEnrichment();
  });
}
