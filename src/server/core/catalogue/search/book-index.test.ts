import fc from 'fast-check';
import { expect, it } from 'vitest';
import { makeBook } from '@test/factories';
import { BookIndex } from './book-index';

const book = (title: string, author: string, popularity: number, series?: [string, number], isCollection = false) =>
  makeBook({
    title,
    author,
    popularity,
    isCollection,
    series: series ? { name: series[0], position: series[1] } : null,
  });

const BOOKS = [
  book('Dune Messiah', 'Frank Herbert', 0.72, ['Dune', 2]),
  book('Dune', 'Frank Herbert', 0.8, ['Dune', 1]),
  book('The Dune Collection', 'Frank Herbert', 0.8, ['Dune', 1], true),
  book('Harry Potter and the Goblet of Fire', 'J.K. Rowling', 0.89, ['Harry Potter', 4]),
  book("Harry Potter and the Sorcerer's Stone", 'J.K. Rowling', 0.95, ['Harry Potter', 1]),
  book('Harry Potter and the Chamber of Secrets', 'J.K. Rowling', 0.8, ['Harry Potter', 2]),
  book('The Hobbit', 'J.R.R. Tolkien', 0.9),
  book('Les Misérables', 'Victor Hugo', 0.8),
  book('The Snowman', 'Jo Nesbø', 0.7),
  book('Project Hail Mary', 'Andy Weir', 0.85),
  book("The Hitchhiker's Guide to the Galaxy", 'Douglas Adams', 0.85),
  book('It', 'Stephen King', 0.78),
  book('It Ends with Us', 'Colleen Hoover', 0.9),
  book('Stephen King: A Life', 'Ida Venn', 0.3),
  book('The Seven Husbands of Evelyn Hugo', 'Taylor Jenkins Reid', 0.88),
  book('Sapiens: A Brief History of Humankind', 'Yuval Noah Harari', 0.8),
  book('三体', '刘慈欣', 0.6),
  makeBook({
    title: 'Northern Lights',
    author: 'Philip Pullman',
    aliases: [{ title: 'The Golden Compass', author: 'Philip Pullman' }],
  }),
  book('?', 'Ian Perl', 0),
];
const index = new BookIndex();
await index.update(BOOKS);

it.each([
  ['dune', 'Dune'],
  ['dune mes', 'Dune Messiah'],
  ['harry potter', "Harry Potter and the Sorcerer's Stone"],
  ['goblet potter', 'Harry Potter and the Goblet of Fire'],
  ['hary poter goblet', 'Harry Potter and the Goblet of Fire'],
  ['hobibt', 'The Hobbit'],
  ['teh hobbit', 'The Hobbit'],
  ['j r r tolkein', 'The Hobbit'],
  ['jrr', 'The Hobbit'],
  ['les miserables', 'Les Misérables'],
  ['nesbo', 'The Snowman'],
  ['weir mary hail', 'Project Hail Mary'],
  ['hailmary', 'Project Hail Mary'],
  ['project hail mary audiobook', 'Project Hail Mary'],
  ['hitch hikers', "The Hitchhiker's Guide to the Galaxy"],
  ['HGTTG', "The Hitchhiker's Guide to the Galaxy"],
  ['IT', 'It'],
  ['stephen king', 'It'],
  ['7 husbands', 'The Seven Husbands of Evelyn Hugo'],
  ['history of humankind', 'Sapiens: A Brief History of Humankind'],
  ['慈欣', '三体'],
  ['golden compass', 'Northern Lights'],
  ['?', '?'],
])('puts the obvious book first for "%s"', (query, title) => {
  expect(index.search(query, 5)[0]?.title).toBe(title);
});

it('lists a series in order', () => {
  expect(index.search('harry poter', 5).map(({ series }) => series?.position)).toEqual([1, 2, 4]);
});

it('finds nothing rather than something unrelated', () => {
  expect(index.search('the zzyzx', 5)).toEqual([]);
  expect(index.search('dune quarrying', 5)).toEqual([]);
});

it('follows additions, renamings and removals', async () => {
  const [kept, renamed, removed] = ['Low Tide', 'Salt Road', 'Winter Ledger'].map((title) => makeBook({ title }));
  const changing = new BookIndex();
  await changing.update([kept!, renamed!, removed!]);
  await changing.update([
    { ...kept!, year: 1999 },
    { ...renamed!, title: 'Pepper Lane' },
  ]);
  expect(changing.search('low tide', 5)).toMatchObject([{ year: 1999 }]);
  expect(changing.search('pepper', 5)).toMatchObject([{ id: renamed!.id }]);
  expect([...changing.search('salt', 5), ...changing.search('ledger', 5)]).toEqual([]);
});

it('keeps to the limit and repeats no book, whatever is typed', () => {
  const query = fc.oneof(fc.fullUnicodeString(), fc.lorem(), fc.constantFrom('the', 'h', 'dune dune', 'pullman'));
  fc.assert(
    fc.property(query, fc.integer({ min: 1, max: 4 }), (text, limit) => {
      const found = index.search(text, limit);
      expect(found.length).toBeLessThanOrEqual(limit);
      expect(new Set(found).size).toBe(found.length);
    }),
    { seed: 1 },
  );
});
