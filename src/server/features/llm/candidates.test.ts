import fc from 'fast-check';
import { expect, it } from 'vitest';
import { bookList } from '@test/fake-model';
import { candidatesIn } from './candidates';

const BOOK = { title: 'Salt Road', author: 'Ida Venn' };

it.each([
  ['in a fence, with talk around it', `Certainly!\n\`\`\`json\n${bookList(BOOK)}\n\`\`\`\nEnjoy.`],
  ['after thoughts', `<think>Perhaps ${bookList({ title: 'No', author: 'No' })}</think>${bookList(BOOK)}`],
  ['as a bare list', JSON.stringify([BOOK])],
  [
    'among faulty items',
    JSON.stringify({ books: [null, { title: 'Alone' }, { title: ' ', author: 'A' }, { ...BOOK, why: 1 }] }),
  ],
])('finds a list %s', (_name, text) => {
  expect(candidatesIn(['Here they come.', text])).toEqual([BOOK]);
});

it('takes at most twenty', () => {
  expect(candidatesIn([bookList(...Array(500).fill(BOOK))])).toHaveLength(20);
});

it('finds none in other text or other JSON', () => {
  const nonsense = fc.property(fc.oneof(fc.string(), fc.json()), (text) => candidatesIn([text]).length === 0);
  fc.assert(nonsense, { seed: 8, numRuns: 300 });
});
