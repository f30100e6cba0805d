/** What a reader is told about a wish before they make it. */
import { DEFAULT_PREFERENCES } from '@/contracts/preferences';
import type { WishIdeas, WishPreview } from '@/contracts/wish';
import { countFits, understandWish, wishIdeas, type ReaderState } from '@/engine';
import { loadTaste } from '@/server/core/reader/taste';
import { readyForWishes } from '@/server/core/recommender/current';
import { deckRecommender } from '@/server/core/recommender/with-own';

/** The admin's token has no reader, and so no taste. */
export async function wishing(readerId: string | undefined, customPrompt: string): Promise<ReaderState> {
  const { history, preferences } = readerId
    ? await loadTaste(readerId)
    : { history: [], preferences: DEFAULT_PREFERENCES };
  return { history, preferences: { ...preferences, customPrompt }, now: Date.now() };
}

export async function previewWish(readerId: string, wish: string): Promise<WishPreview> {
  const reader = await wishing(readerId, wish);
  const recommender = await readyForWishes(await deckRecommender(readerId, reader.preferences));
  return { understood: understandWish(recommender, wish, reader.now), fitting: countFits(recommender, reader) };
}

export async function ideasFor(readerId: string): Promise<WishIdeas> {
  const reader = await wishing(readerId, '');
  return { ideas: wishIdeas(await readyForWishes(await deckRecommender(readerId, reader.preferences)), reader) };
}
