import { starterBooks, starterFiles } from '@/server/core/sources/starter';

/** Repeatable titles, authors and descriptions made of the starter catalogue's words, common ones as often as there. */
export async function inventor() {
  const books = starterBooks(await starterFiles());
  let state = 1;
  const random = (): number => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  const pick = <Item>(items: Item[]): Item => items[Math.floor(random() * items.length)]!;
  const titleWords = books.flatMap(({ title }) => title.split(' '));
  const blurbWords = books.flatMap(({ description }) => description!.match(/\p{L}{5,}/gu) ?? []);
  const names = books.map(({ author }) => author.split(' '));
  return {
    books,
    random,
    title: () =>
      [...Array.from({ length: 1 + Math.floor(random() * 4) }, () => pick(titleWords)), pick(blurbWords)].join(' '),
    // Spliced surnames give a large catalogue its large vocabulary.
    author: () => `${pick(names)[0]} ${pick(names).at(-1)!.slice(0, 4)}${pick(names).at(-1)!.slice(-3).toLowerCase()}`,
    description: () => [pick(books), pick(books), pick(books)].map(({ description }) => description).join(' '),
  };
}
