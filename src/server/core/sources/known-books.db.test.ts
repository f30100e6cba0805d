/** Well-known books of the starter catalogue, under the names that people know them by. */
import { expect, it } from 'vitest';
import { searchBooks } from '@/server/core/catalogue/search/search';
import { getCatalogue } from '@/server/core/catalogue/snapshot';
import { recommendFromFile } from '@/server/features/imports/recommend';
import { seedStarterCatalogue } from './starter';

const SEARCHES = {
  'mistborn 2': 'The Well of Ascension',
  'discworld 5': 'Sourcery',
  'dune 2': 'Dune Messiah',
  'harry potter book 3': 'Harry Potter and the Prisoner of Azkaban',
  'fahrenheit 451': 'Fahrenheit 451',
  'neil gaiman good omens': 'Good Omens',
  'stephen king thinner': 'Thinner',
  '20000 leagues': 'Twenty Thousand Leagues Under the Sea',
  'Der Vorleser': 'The Reader',
  'cien anos de soledad': 'One Hundred Years of Solitude',
};

const HISTORY = {
  'Good Omens by Neil Gaiman': 'Good Omens',
  'Thinner by Stephen King': 'Thinner',
  'The Long Walk by Stephen King writing as Richard Bachman': 'The Long Walk',
  "The Cuckoo's Calling by J.K. Rowling": "The Cuckoo's Calling",
  'Esperando a Godot by Samuel Beckett': 'Waiting for Godot',
};

// One test, as loading the catalogue takes seconds.
it('finds, matches and holds back a book under any of its authors and titles', { timeout: 180_000 }, async () => {
  await seedStarterCatalogue();
  for (const [q, title] of Object.entries(SEARCHES))
    expect.soft((await searchBooks({ q, limit: 5 })).books[0]?.title, q).toBe(title);

  const list = Object.keys(HISTORY).map((line) => `${line} ★★★★★\n`);
  const { summary, recommendations } = await recommendFromFile(Buffer.from(list.join('')), 100);
  expect(summary.matched).toBe(list.length);
  expect(recommendations.filter(({ title }) => Object.values(HISTORY).includes(title))).toEqual([]);

  const { books } = await getCatalogue();
  const romantasies = books.filter(({ tags }) => tags.includes('romantasy'));
  expect(romantasies.length).toBeGreaterThan(100);
  expect(romantasies.filter(({ tags }) => !tags.includes('romance') || !tags.includes('fantasy'))).toEqual([]);
});
