import fc from 'fast-check';
import MiniSearch from 'minisearch';
import { expect, it } from 'vitest';
import { StemIndex } from './stem-index';

const STEMS = ['dragon', 'sea', 'war', 'bee', 'king'];
const texts = fc.array(
  fc.record({ stems: fc.array(fc.constantFrom(...STEMS), { minLength: 1 }), isRemoved: fc.boolean() }),
);

it('scores as MiniSearch does, as if removed texts had never been added', () => {
  fc.assert(
    fc.property(texts, (given) => {
      const [index, reference] = [new StemIndex(), new MiniSearch({ fields: ['text'] })];
      given.forEach(({ stems }, id) => index.add(String(id), stems));
      given.forEach(({ stems, isRemoved }, id) => {
        if (isRemoved) index.remove(String(id), stems);
        else reference.add({ id: String(id), text: stems.join(' ') });
      });
      for (const stem of STEMS) {
        const expected = reference.search(stem).map(({ id, score }) => [id, expect.closeTo(score, 9)]);
        expect(Object.fromEntries(index.scores(stem))).toEqual(Object.fromEntries(expected));
      }
    }),
    { seed: 7 },
  );
});
