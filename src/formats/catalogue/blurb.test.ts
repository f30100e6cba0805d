import fc from 'fast-check';
import { expect, it } from 'vitest';
import { plainBlurb } from './blurb';

const STORY = 'Dr. Ann Reed keeps bees on an island. Then the ferry stops coming.';

it.each([
  `From the #1 New York Times bestselling author of Salt Road. ${STORY}`,
  `${STORY} Now a major motion picture!`,
  `${STORY} Venn's masterful debut is impossible to forget.`,
  `Librarian's note: an alternate cover edition can be found here.\n\n${STORY}`,
  `${STORY}\n\nThis edition has a map and notes.`,
  `"A wonder of a book." —The Evening Post\n\n${STORY}`,
  `${STORY}\n\nPraise for Ida Venn\n\nShe has never been better.`,
  `${STORY}--BOOK JACKET.`,
])('keeps only the story of %j', (description) => {
  expect(plainBlurb(description, 'Ida Venn')).toBe(STORY);
});

it.each([
  'Her beloved dog is lost on an expedition.',
  'A bestselling poet wakes in a locked room.',
  '"Come home," says the letter. She does not.',
])('leaves %j alone', (description) => {
  expect(plainBlurb(description, 'Ida Venn')).toBe(description);
});

it('never adds to a text, and gives nothing for nothing', () => {
  const pieces = fc.array(fc.constantFrom('"', '—', '. ', '\n', 'Bees', ' novel', ' gripping', 'ISBN', ' '), {
    maxLength: 40,
  });
  const letters = (text = '') => text.replace(/\s/g, '').length;
  fc.assert(
    fc.property(pieces, (parts) => {
      const blurb = plainBlurb(parts.join(''), 'Ida Venn');
      expect(blurb).not.toBe('');
      expect(letters(blurb)).toBeLessThanOrEqual(letters(parts.join('')));
    }),
    { seed: 1 },
  );
});
