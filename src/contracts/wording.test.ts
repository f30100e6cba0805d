import fc from 'fast-check';
import { expect, it } from 'vitest';
import { shorten } from './wording';

it('shortens any text to its limit, and never through a character', () => {
  fc.assert(
    fc.property(fc.fullUnicodeString(), fc.integer({ min: 1, max: 12 }), (text, max) => {
      expect(shorten(text, max).length).toBeLessThanOrEqual(max);
      expect(shorten(text, max)).not.toMatch(/\p{Surrogate}/u);
    }),
    { seed: 1 },
  );
});
