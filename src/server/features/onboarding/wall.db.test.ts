import { expect, test } from 'vitest';
import { addBook } from '@test/database/rows';
import { readWall } from './wall';

const titlesOf = async (query: Parameters<typeof readWall>[0]) =>
  (await readWall(query)).books.map(({ title }) => title);

test('puts the chosen books first, once each, and passes over ids it does not know', async () => {
  await addBook({ title: 'Famous', author: 'A', popularity: 0.9 });
  const obscure = await addBook({ title: 'Obscure', author: 'B', popularity: 0.1 });
  expect(await titlesOf({})).toEqual(['Famous', 'Obscure']);
  expect(await titlesOf({ chosen: `${obscure.id},unknown,${obscure.id}` })).toEqual(['Obscure', 'Famous']);
});

test('gives books like one, and none for an unknown id', async () => {
  const tags = ['space-opera', 'aliens'];
  const liked = await addBook({ title: 'Liked', author: 'A', tags });
  await addBook({ title: 'Unlike', author: 'B', tags: ['memoir', 'food'] });
  await addBook({ title: 'Alike', author: 'C', tags });
  expect((await titlesOf({ like: liked.id }))[0]).toBe('Alike');
  expect(await titlesOf({ like: 'unknown' })).toEqual([]);
});
