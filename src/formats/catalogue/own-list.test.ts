import { readFileSync } from 'node:fs';
import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readOwnList } from './own-list';

const read = (text: string) => readOwnList(Buffer.from(text));

it('reads every column', async () => {
  const { books, rejected, notes } = await readOwnList(readFileSync('test/fixtures/catalogue/list.csv'));
  expect([books.length, rejected, notes]).toEqual([3, [], []]);
  expect(books[0]).toMatchObject({
    title: 'The Salt Orchard',
    author: 'Mira Voss',
    year: 2019,
    pages: 1204,
    language: 'en',
    rating: 4.25,
    series: { name: 'Tides', position: 1 },
    tags: ['fantasy', 'cosy'],
    identifiers: { isbn13: ['9780306406157'] },
  });
});

it('reads who else wrote a book, what it is about and who it suits', async () => {
  const row = {
    title: 'Low Tide',
    author: 'Ian Perl; Mira Voss; Ada Lind (translator)',
    'Real name': 'John Pearl, Jr.',
    'Author country': 'UK',
    'Other titles': 'de: Ebbe, Flut; It: A Tide',
    Contains: 'Neap; Spring, Again',
    Setting: 'Kyoto, japan, Atlantis',
    Period: 'WWII',
    Subjects: 'Fake Dating, horror',
    Prizes: 'Booker, 2020; Hugo (2019)',
    Age: '8-12',
    Heat: 'Closed door',
    'Content warnings': 'Animal death; self harm',
  };
  const { books, notes } = await read(stringify([row], { header: true }));
  expect(books).toMatchObject([
    {
      coAuthors: ['Mira Voss'],
      realNames: ['John Pearl, Jr.'],
      authorCountry: 'United Kingdom',
      otherTitles: ['de: Ebbe, Flut', 'It: A Tide'],
      contains: ['Neap', 'Spring, Again'],
      places: ['Kyoto', 'Japan'],
      periods: ['the Second World War'],
      subjects: ['fake dating'],
      tags: ['horror'],
      prizes: ['Booker Prize 2020', 'Hugo Award 2019'],
      minAge: 8,
      heat: 'closed-door',
      contentNotes: ['animal-death', 'self-harm'],
    },
  ]);
  expect(notes).toEqual([expect.stringMatching(/^Places, .*: Atlantis\.$/)]);
});

it('tells no content notes from none known, and rejects a row that a rule could not trust', async () => {
  const { books, rejected } = await read(
    'title,author,age,heat,content notes\nA,X,,,\nB,X,,None,None\nC,X,PG,,\nD,X,,3,\nE,X,,,spiders',
  );
  expect(books.map(({ heat, contentNotes }) => [heat, contentNotes])).toEqual([
    [undefined, undefined],
    ['none', []],
  ]);
  expect(rejected.map(({ why }) => why.split(' ')[0])).toEqual(['"PG"', '"3"', '"spiders"']);
});

it('reads the same fields from JSON as the API gives them', async () => {
  const book = { title: 'A', author: 'X', authors: ['X', 'Y', 'Z'], coAuthors: ['Y'], minAge: 9, contentNotes: [] };
  const { books } = await read(JSON.stringify([{ ...book, otherTitles: [{ title: 'Ah', language: 'de' }] }]));
  expect(books).toMatchObject([{ coAuthors: ['Y'], minAge: 9, contentNotes: [], otherTitles: ['de: Ah'] }]);
});

it('reads a European spreadsheet’s habits', async () => {
  const { books } = await read(
    'title;author;published;pages;rating;language;series;genre\nA;B;3.4.2019;1.204;4,5;Deutsch;Tides #2;Sci-Fi',
  );
  expect(books).toMatchObject([
    {
      year: 2019,
      pages: 1204,
      rating: 4.5,
      language: 'de',
      series: { name: 'Tides', position: 2 },
      tags: ['science-fiction'],
    },
  ]);
});

it.each([
  '[{"title": "Low Tide (Tides, #2)", "authors": ["Ian Perl", "A Translator"], "isbn": 306406152}]',
  '{"books": [{"Title": "Low Tide", "author": "Ian Perl", "series": {"name": "Tides", "position": 2}, "identifiers": {"isbn13": ["9780306406157"]}}]}',
  '{"title": "Low Tide", "author": {"name": "Ian Perl"}, "series": "Tides", "position": 2, "isbn13": "978-0-306-40615-7"}\n',
])('reads JSON: %s', async (json) => {
  expect((await read(json)).books).toMatchObject([
    {
      title: 'Low Tide',
      author: 'Ian Perl',
      series: { name: 'Tides', position: 2 },
      identifiers: { isbn13: ['9780306406157'] },
    },
  ]);
});

it('gives each rejected row its number and a reason, and takes the rest', async () => {
  const rows = ['A,B,n/a,,', ',B,,,', 'C,,,,', 'The A,b,,,', 'G, or H,B,1999,1,en'];
  const { books, rejected } = await read(['title,author,year,pages,language', ...rows].join('\n'));
  expect(books).toMatchObject([{ title: 'A', year: undefined }]);
  expect(rejected.map(({ row, why }) => `${row} ${why}`)).toEqual([
    '3 It has no title.',
    '4 It has no author.',
    '5 It repeats row 2.',
    '6 It has more cells than the header. Put quotes around any text with a comma.',
  ]);
});

it('adds a book without a bad optional cell, and says so', async () => {
  const rows = ['A,B,en.,Tides,1,soon,-3,', `C,B,en,Tides,about 2,1999,200,${'x'.repeat(10_001)}`];
  const header = 'title,author,language,series,position,year,pages,description';
  const { books, rejected, notes } = await read([header, ...rows].join('\n'));
  expect(rejected).toEqual([]);
  expect(books).toMatchObject([
    { language: undefined, series: { position: 1 }, year: undefined, pages: undefined },
    { language: 'en', series: { name: 'Tides', position: null }, year: 1999, description: undefined },
  ]);
  expect(notes).toHaveLength(5);
  expect(notes).toContain('Cells left out, as position should be a number from 0 to 10000: "about 2" in row 3.');
});

it('says when the list is cut off', async () => {
  const { books, notes } = await read('title,author,description\nA,B,Good\nC,D,"Long, and');
  expect(books).toMatchObject([{ title: 'A' }]);
  expect(notes).toEqual([expect.stringContaining('middle of row 3')]);
});

it('says once what it left out', async () => {
  const { books, notes } = await read(
    'title,author,tags,isbn,cover,shelf\nA,B,"horror,signed",9.78E+12,library:1,3\nC,D,signed,,,4',
  );
  expect(books[0]).toMatchObject({ tags: ['horror'], coverUrl: undefined, identifiers: { isbn13: [] } });
  expect(notes.map((note) => note.split(': ')[1])).toEqual(['shelf.', 'signed.', '9.78E+12.', 'library:1.']);
});

it.each([
  ['title,year\nA,1', 'no "author" column. It has: title, year.'],
  ['title,author\n', 'no books'],
  ['[\n{"title": "A"\n"author": "B"}]', 'not valid JSON at line 3'],
  ['[\n{"title": "A", "author": "B"},\n{"title": "C", "year": NaN, "author": "D"}]', 'not valid JSON at line 3'],
  ['{"title": "A"}\n{"title": "B"}\n\n{"title": "C",}', 'not valid JSON at line 4'],
  ['{"a": 1}', 'should be a list of books'],
])('refuses %j', (text, words) => expect(read(text)).rejects.toThrow(words));

it('accounts for every row, whatever its cells hold', async () => {
  const cells = fc.array(fc.oneof(fc.fullUnicodeString(), fc.double().map(String)), { minLength: 6, maxLength: 6 });
  const header = ['title', 'author', 'year', 'series', 'tags', 'isbn', 'cover'];
  const property = fc.asyncProperty(fc.array(cells, { minLength: 1, maxLength: 5 }), async (rows) => {
    const { books, rejected } = await read(stringify([header, ...rows.map((row, n) => [`Book ${n}`, ...row])]));
    expect(books.length + rejected.length).toBe(rows.length);
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});
