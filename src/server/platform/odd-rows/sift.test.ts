import fc from 'fast-check';
import { expect, it } from 'vitest';
import { DEFAULT_PREFERENCES, storedPreferencesSchema } from '@/contracts/preferences';
import { rulesSchema } from '@/contracts/rules';
import { sift } from './sift';

it.each([
  [{ years: { from: 1990, to: 99_999 } }, { years: { from: 1990 } }],
  [{ years: { from: 2000, to: 1900 }, wildcard: true }, { wildcard: true }],
  [{ exclude_tags: [...Array(500).fill('dark'), 'gore', 'horror'] }, { exclude_tags: ['dark', 'horror'] }],
  [{ languages: ['french', 'en'] }, { languages: ['en'] }],
  [[{ wildcard: true }], {}],
  [null, {}],
])('keeps what is sound of odd rules, case %#', (stored, kept) => {
  const { value, faults } = sift(rulesSchema, stored, {});
  expect(value).toEqual(kept);
  expect(faults).not.toEqual([]);
});

it('keeps a sound rule and a sound tag, whatever stands beside them', () => {
  const name = fc.oneof(fc.constantFrom(...Object.keys(rulesSchema.shape), '__proto__', 'constructor'), fc.string());
  const json = fc.jsonValue({ maxDepth: 3 });
  const others = fc.dictionary(fc.constantFrom(...Object.keys(DEFAULT_PREFERENCES)), json);
  fc.assert(
    fc.property(others, fc.dictionary(name, json), fc.array(json), (fields, rules, tags) => {
      const stored = { ...fields, rules: { ...rules, max_pages: 200, exclude_tags: [...tags, 'horror'] } };
      const { value } = sift(storedPreferencesSchema, stored, DEFAULT_PREFERENCES);
      expect(value.rules).toMatchObject({ max_pages: 200, exclude_tags: expect.arrayContaining(['horror']) });
    }),
    { seed: 1, numRuns: 300 },
  );
});
