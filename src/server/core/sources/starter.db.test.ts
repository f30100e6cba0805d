import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import { expect, it } from 'vitest';
import { getCatalogue } from '@/server/core/catalogue/snapshot';
import { environment } from '@/server/platform/config/environment';
import { seedStarterCatalogue } from './starter';

async function seed(fields: string) {
  const folder = environment().dataFolder;
  await writeFile(
    path.join(folder, 'some.yaml'),
    `- { author: Ida Venn, language: en, reach: 3, blurb: Salt., ${fields} }`,
  );
  await seedStarterCatalogue(folder);
  return getCatalogue();
}

it('loads once, and follows a correction without making a second book', async () => {
  const first = await seed('title: Salt Road, year: 2018, tags: [fantasy]');
  expect(await seed('title: Salt Road, year: 2018, tags: [fantasy]')).toBe(first);
  expect((await seed('title: The Salt Road, tags: [horror]')).books).toMatchObject([
    { id: first.books[0]!.id, title: 'The Salt Road', year: null, tags: ['horror'], hidden: false },
  ]);
});

it('names the file, the book and the fault', async () => {
  await expect(seed('title: Salt Road, tags: [salty]')).rejects.toThrow(
    'catalogue/some.yaml: book 1, item 1 of tags: "salty" is not a known tag.',
  );
});
