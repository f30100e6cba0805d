import { expect, it } from 'vitest';
import { liked, makePreferences, makeShelf, NOW } from '@test/engine';
import type { StoredPreferences } from '@/contracts/preferences';
import { Recommender, tagWorth, tellingTags } from '@/engine';

const DRAGON_SCHOOL = ['romantasy', 'fantasy', 'romance', 'steamy', 'tense', 'dragons', 'enemies-to-lovers', 'adult'];
const VILLAGE = ['mystery', 'cosy', 'funny', 'twisty', 'medium-paced', 'adult'];
const cosy = makeShelf(10, { tags: ['mystery', 'cosy', 'medium-paced', 'adult'] });
const recommender = new Recommender([
  ...makeShelf(2, { tags: DRAGON_SCHOOL }),
  ...makeShelf(20, { tags: ['fantasy', 'steamy', 'tense', 'medium-paced', 'adult'] }),
  ...makeShelf(8, { tags: ['funny', 'twisty'] }),
  ...cosy,
]);

function shown(tags: string[], { reason = '', likes = [] as typeof cosy, ...preferences }: Options = {}): string[] {
  const reader = { history: likes.map((book) => liked(book)), preferences: makePreferences(preferences), now: NOW };
  return tellingTags(tags, reason, tagWorth(recommender, reader));
}
type Options = Partial<StoredPreferences> & { reason?: string; likes?: typeof cosy };

it('shows the kind of book, and then its rarest tags', () => {
  expect(shown(DRAGON_SCHOOL)).toEqual(['romantasy', 'dragons', 'enemies-to-lovers']);
});

it('never shows a parent beside its child, even with room to spare', () => {
  expect(shown(['romantasy', 'fantasy', 'romance', 'adult'])).toEqual(['romantasy']);
  expect(tellingTags(['history', 'non-fiction', 'dark'], '')).toEqual(['history', 'dark']);
  expect(tellingTags([], '')).toEqual([]);
});

it('prefers what the reader likes or has asked for', () => {
  expect(shown(VILLAGE)).toEqual(['mystery', 'funny', 'twisty']);
  expect(shown(VILLAGE, { likes: cosy.slice(0, 2) })).toContain('cosy');
  expect(shown(VILLAGE, { customPrompt: 'something cozy', reason: 'Fits your wish: cosy' })).toContain('cosy');
  expect(shown(VILLAGE, { rules: { only_tags: ['cosy'] } })).toContain('cosy');
  expect(shown(VILLAGE, { leanings: { 'tag:cosy': 'more' } })).toContain('cosy');
});

it('adds to the reason instead of repeating it', () => {
  const reason = 'Dragons and enemies to lovers, like Salt Wing';
  expect(shown([...DRAGON_SCHOOL, 'school', 'war'], { reason })).toEqual(['romantasy', 'school', 'war']);
  expect(shown(DRAGON_SCHOOL, { reason: 'Because you liked Snapdragons' })).toContain('dragons');
});
