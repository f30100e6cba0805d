import { beforeEach, expect, it } from 'vitest';
import { getCatalogue } from '@/server/core/catalogue/snapshot';
import { loadSource } from './loading/load-source';
import { addOwnList, listOwnLists, removeOwnList } from './own-list';

const add = (rows: string, name?: string, dryRun = false) =>
  addOwnList(Buffer.from(`title,author,pages,series\n${rows}`), { dryRun, name });
const shown = async () =>
  (await getCatalogue()).books
    .filter(({ hidden }) => !hidden)
    .map(({ title, author, pages, series }) => [title, author, pages, series?.name].filter(Boolean).join(' / '))
    .sort();

const KNOWN = ['All About Love / bell hooks', 'Emma / Jane Austen', 'The Hobbit / J.R.R. Tolkien / 300 / Middle-earth'];

beforeEach(() =>
  loadSource({
    id: 'starter',
    books: [
      { key: 'a', title: 'All About Love', author: 'bell hooks' },
      { key: 'b', title: 'Emma', author: 'Jane Austen' },
      {
        key: 'c',
        title: 'The Hobbit',
        author: 'J.R.R. Tolkien',
        pages: 300,
        series: { name: 'Middle-earth', position: null },
      },
    ],
  }).then(() => undefined),
);

it.each([
  'the hobbit,tolkien,,middle earth',
  'Emma,"Austen, Jane"',
  'EMMA,JANE AUSTEN',
  'Hobbit,J. R. R. Tolkein',
  'All About Love,Bell Hooks',
])('renames nothing for %s', async (row) => {
  expect(await add(row)).toMatchObject({ added: 0, known: 1 });
  expect(await shown()).toEqual(KNOWN);
});

it('takes a name that is written better than an earlier list wrote it, and never goes back', async () => {
  for (const row of ['salt road,"venn, ida"', 'Salt Road,Ida Venn', 'SALT ROAD,Venn']) await add(row);
  expect(await shown()).toContain('Salt Road / Ida Venn');
  expect(await shown()).toHaveLength(4);
});

it('previews old beside new, and the names that it will not take', async () => {
  const { changes } = await add('the hobbit,tolkien,310\nEmma,Jane Austen', undefined, true);
  expect(changes).toEqual([
    {
      title: 'The Hobbit',
      author: 'J.R.R. Tolkien',
      fields: [{ field: 'Pages', from: '300', to: '310' }],
      unusedName: 'the hobbit, by tolkien',
    },
  ]);
  expect([await shown(), await listOwnLists()]).toEqual([KNOWN, { lists: [] }]);
});

it('lets a later list outrank an earlier one, and removes each by itself', async () => {
  await add('The Hobbit,J.R.R. Tolkien,310\nSalt Road,Ida Venn', 'first.csv');
  for (let times = 0; times < 2; times++) await add('The Hobbit,J.R.R. Tolkien,320', 'second.csv');
  const { lists } = await listOwnLists();
  expect(lists).toMatchObject([
    { name: 'second.csv', books: 1 },
    { name: 'first.csv', books: 2 },
  ]);
  expect((await shown()).at(-1)).toContain('320');

  await removeOwnList(lists[0]!.id, {});
  expect((await shown()).at(-1)).toContain('310');
  await removeOwnList(lists[1]!.id, {});
  expect([await shown(), await listOwnLists()]).toEqual([KNOWN, { lists: [] }]);
  await expect(removeOwnList('starter', {})).rejects.toMatchObject({ status: 404 });
});

it('offers what 1.0.0 loaded as one list to remove', async () => {
  await loadSource({ id: 'list', books: [{ key: 'salt', title: 'Salt Road', author: 'Ida Venn' }] });
  expect((await listOwnLists()).lists).toMatchObject([{ id: 'list', books: 1 }]);
  await removeOwnList('list', {});
  expect(await shown()).toEqual(KNOWN);
});
