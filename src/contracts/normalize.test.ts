import fc from 'fast-check';
import { expect, it } from 'vitest';
import { pileOfAccents } from '@test/hostile-inputs';
import { normalize } from './normalize';

it('is the built-in for text with up to thirty marks on a letter', () => {
  const text = fc.oneof(fc.fullUnicodeString({ maxLength: 30 }), fc.constant(`e${pileOfAccents(30)}`.repeat(3)));
  fc.assert(
    fc.property(text, fc.constantFrom('NFC', 'NFD', 'NFKC', 'NFKD'), (given, form) => {
      expect(normalize(given, form as 'NFC')).toBe(given.normalize(form));
    }),
    { seed: 5 },
  );
});

it.each(['\u0301', '\u{1d165}', '\uff9e'])('drops further marks, and nothing else (%#)', (mark) => {
  expect(normalize(`x${mark.repeat(5000)}y`, 'NFKD')).toBe(`x${mark.repeat(30)}y`.normalize('NFKD'));
});
