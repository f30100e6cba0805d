import { readFileSync } from 'node:fs';
import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { xlsxOf } from '@test/spreadsheets';
import type { ImportOptions } from '@/contracts/imports';
import { readDate } from './dates';
import type { HistoryRecord } from './history';
import { readNames } from './names';
import { readHistory } from './read-history';

const fixture = (name: string) => readFileSync(`test/fixtures/history/${name}`);
const read = (text: string, options?: ImportOptions) => readHistory(Buffer.from(text), options);
const rolesOf = async (text: string) => (await read(text)).layout?.columns.map(({ role }) => role).join();

it.each<[string, keyof HistoryRecord, unknown[]]>([
  ['markdown-unticked-as-read.txt', 'status', ['read', 'want']],
  ['date-range-takes-start.csv', 'dateRead', ['2024-04-20', '2024-03-19']],
  ['storygraph-rereads.csv', 'dateRead', ['2024-03-19', '2024-03-19', '2021-01-05', '2021-01-05', null]],
  ['evening-dates.csv', 'dateRead', ['2024-12-31', '2024-01-01', '2024-12-31', '2024-12-30', '2024-12-31']],
  ['notion-date-range.csv', 'dateRead', ['2024-03-19', null, '2024-04-20']],
  ['notion-date-range.csv', 'rating', [4, null, 3]],
  ['notion-date-range.csv', 'status', ['read', 'want', 'read']],
  ['html-in-title.csv', 'title', ['Dune', 'The Left Hand of Darkness']],
  ['goodreads-not-for-me-shelf.csv', 'status', ['passed', 'passed']],
  ['openreads-export.csv', 'title', ['Dune', 'Circe', 'Beloved']],
  ['openreads-export.csv', 'status', ['read', 'reading', 'dnf']],
  ['openreads-export.csv', 'dateRead', ['2024-03-19', null, null]],
  ['openreads-export.csv', 'customShelves', [['sea', 'club'], [], []]],
  ['french-auteurs-header.csv', 'authors', [['Frank Herbert']]],
  ['chinese-headers.csv', 'rating', [4]],
  ['chinese-headers.csv', 'status', ['read']],
  ['title-only-sheet.csv', 'dateRead', ['2024-03-19', '2024-04-19']],
  ['subtitle-column-volumes-merged.csv', 'dateRead', ['2024-04-06', '2024-05-05']],
])('reads %s with the right %s', async (name, field, values) => {
  expect((await readHistory(fixture(`../history-quirks/${name}`))).records.map((record) => record[field])).toEqual(
    values,
  );
});

describe('dates', () => {
  it.each([
    '2024-03-01 – 2024-03-19',
    '2024-03-01/2024-03-19',
    '2024-03-01-2024-03-19',
    '2024–03–19',
    '2024 - 03 - 19',
    '3/1/2024-3/19/2024',
    '3/1/24 to 3/19/24',
    '1.3.-19.3.2024',
    '01.03.2024 bis 19.03.2024',
    'March 1-19, 2024',
    'March 1 – 19, 2024',
    '1–19 March 2024',
    'Feb 1–Mar 19, 2024',
    'du 1 au 19 mars 2024',
    '19 marca 2024',
    '19 марта 2024 г.',
    '19 de marzo de 2024 a las 22:00',
    'March 19, 2024, May 3, 2021',
    'Tuesday, March 19, 2024',
    '2021-01-05, 2024-03-19, 2022-02-02',
    '2024/03/01-2024/03/19, 2025/01/01-',
    'March 1, 2024 9:00 AM (GMT+5:30) → March 19, 2024 11:30 p.m. (GMT+5:30)',
    '19 Mar 2024 23:30:00 -0800',
    '19 March 2024 23:30 UTC−6',
    '19-Mar-2024 23:30 CET',
    '2024-03-19 - loved it',
  ])('takes the last day of %s', (cell) => expect(readDate(cell, null)).toBe('2024-03-19'));

  it('takes the latest of any readings, in any order', () => {
    const day = fc
      .integer({ min: 0, max: 20_000 })
      .map((days) => new Date(days * 86_400_000).toISOString().slice(0, 10));
    const readings = fc.array(
      fc.tuple(day, day).map((days) => days.sort()),
      { minLength: 1, maxLength: 5 },
    );
    const style = fc.tuple(
      fc.constantFrom('-', '/', '.'),
      fc.constantFrom('-', ' - ', ' → ', ' to ', '–'),
      fc.constantFrom(', ', ';', '\n'),
    );
    fc.assert(
      fc.property(readings, style, (ranges, [inDate, inRange, between]) => {
        const cell = ranges.map((days) => days.map((one) => one.replaceAll('-', inDate)).join(inRange)).join(between);
        expect(readDate(cell, null)).toBe(ranges.flat().sort().at(-1));
      }),
      { seed: 5, numRuns: 300 },
    );
  });

  it('takes a range with no end for a book being read', async () => {
    const { records, warnings } = await read('Title,Author,Dates read\nA,B,2024-03-01 →\nC,D,"May 1, 2024 - present"');
    expect(records).toMatchObject(Array(2).fill({ status: 'reading', dateRead: null }));
    expect(warnings).toEqual([]);
  });
});

describe('names', () => {
  it('come out as on the cover', async () => {
    expect(
      (await readHistory(fixture('../history-quirks/credentials-sheet.csv'))).records.map(({ authors }) =>
        authors.join('|'),
      ),
    ).toEqual([
      'Bessel van der Kolk',
      'Nia Brook',
      'Brené Brown',
      'Omar Reed',
      'Walter M. Miller Jr.',
      'Brené Brown',
      'Gabriel José García Márquez',
      'Sir Arthur Conan Doyle',
      'Carlos Ruiz Zafón',
    ]);
  });

  it.each([
    ['Salinger, J.D.', 'J.D. Salinger'],
    ['Brown, Brené, Ph.D.', 'Brené Brown'],
    ['Nia Brook, MS, RD, Omar Reed, LPC-S', 'Nia Brook|Omar Reed'],
    ['Nia Brook PhD', 'Nia Brook'],
    ['King, Jr., Martin Luther', 'Martin Luther King Jr.'],
    ['Austen, Jane, 1775-1817', 'Jane Austen'],
    ['Mira Voss und Ian Perl', 'Mira Voss|Ian Perl'],
    ['NOT A BOOK', ''],
  ])('reads %s', (cell, names) => expect(readNames(cell).join('|')).toBe(names));

  it('follows a column that puts surnames first', async () => {
    const { records } = await read('Title;Author\nA;Voss, Mira\nB;Perl, Ian\nC;Lloyd Hale, Noor Amal');
    expect(records[2]?.authors).toEqual(['Noor Amal Lloyd Hale']);
  });
});

describe('a sheet’s columns', () => {
  it.each([
    ['Buchtitel;Autor*in;Bewertung (1-5);Gelesen am', 'title,author,rating,dateRead'],
    ['Titre du livre;Nom de l’auteur;Note /5;Date de lecture', 'title,author,rating,dateRead'],
    ['Título;Autor/a;Valoración;Fecha de lectura', 'title,author,rating,dateRead'],
    ['Titolo;Autore/i;Voto;Data di lettura', 'title,author,rating,dateRead'],
    ['Livro;Autor(es);Nota;Data de leitura', 'title,author,rating,dateRead'],
    ['Titel;Schrijver(s);Sterren;Datum', 'title,author,rating,dateRead'],
    ['Tytuł;Autor;Moja ocena;Data przeczytania', 'title,author,rating,dateRead'],
    ['Ttl.;Auth.;Rtg;Finished', 'title,author,rating,dateRead'],
    ['Name;Title;My Rating;Rating', 'ignore,title,rating,ignore'],
    ['Titre;Nom;Prénom;Année', 'title,surname,givenName,ignore'],
  ])('are known in %s', async (header, roles) => {
    expect(await rolesOf(`${header}\nLow Tide;Ian Perl;4;2024-03-19`)).toBe(roles);
  });

  it('give the scale of its ratings', async () => {
    expect((await read('Titre;Auteur;Note /20\nA;B;16')).records).toMatchObject([{ rating: 4 }]);
  });

  it('may be a title alone', async () => {
    expect((await read('My books\nTitle\nEat, Pray, Love\nEmma\nCirce')).records).toMatchObject([
      { title: 'Eat, Pray, Love' },
      {},
      {},
    ]);
  });

  const rows = [
    ['Kitaplarım'],
    ['Yazar', 'Puan', 'Kitap', 'Durum'],
    ['Ian Perl', '4', 'Low Tide', 'Finished'],
    ['Mira Voss', '', 'Salt', 'Belki'],
  ];
  const chosen: ImportOptions = { columns: ['author', 'rating', 'title', 'status'], shelves: { BELKI: 'passed' } };
  const books = [
    { title: 'Low Tide', authors: ['Ian Perl'], rating: 4, status: 'read' },
    { title: 'Salt', status: 'passed' },
  ];

  it.each([',', ';', '\t', 'xlsx'])('are named by the reader in any other language (%j)', async (delimiter) => {
    const saved = (some: string[][]) =>
      delimiter === 'xlsx' ? xlsxOf(some) : Buffer.from(stringify(some, { delimiter }));
    const { layout } = await readHistory(await saved(rows), { askColumns: true });
    expect(layout?.columns.map(({ name, examples }) => name || examples[0])).toEqual(rows[1]);
    expect(await readHistory(await saved(rows), chosen)).toMatchObject({
      records: books,
      warnings: [],
      unknownShelves: [{ name: 'belki', count: 1 }],
    });
    expect((await readHistory(await saved(rows.slice(2)), { ...chosen, header: false })).records).toMatchObject(books);
  });

  it('must include a title, and be there', async () => {
    await expect(read('a,b\nc,d', { columns: ['author'] })).rejects.toThrow(/must be the title/);
    await expect(read('a,b\nc,d', { columns: ['title', 'ignore', 'author'] })).rejects.toThrow(/the file has 2/);
  });
});

describe('a list', () => {
  it('takes its statuses from boxes, headings and remarks', async () => {
    const { records, skipped } = await read(
      '# Books\n☑ A by B\n☐ C by D\n## To read\n- E by F\n1. [X] G by H\nCurrently reading:\n* *I* by J\nSummer:\nK by L - DNF\nM by N - loved it',
    );
    expect(records.map(({ title, authors, status }) => `${title} ${authors} ${status}`)).toEqual([
      'A B read',
      'C D want',
      'E F want',
      'G H read',
      'I J reading',
      'K L dnf',
      'M N null',
    ]);
    expect(skipped).toEqual([]);
  });

  it('splits a line as it does the others', async () => {
    const { records } = await read('Low Tide - Ian Perl\nStand by Me - Mira Voss');
    expect(records[1]).toMatchObject({ title: 'Stand by Me', authors: ['Mira Voss'] });
  });

  it('may have a colon or brackets on every line', async () => {
    const book = { title: 'Low Tide', authors: ['Ian Perl'] };
    expect((await read('Ian Perl: Low Tide\nMira Voss: Salt')).records[0]?.line?.reversed).toMatchObject(book);
    expect((await read('Low Tide (Ian Perl)\nSalt (Mira Voss)')).records[0]).toMatchObject(book);
  });

  it('says when rows copied from a sheet have more columns', async () => {
    expect((await read('Low Tide\tIan Perl\t2024-03-19')).warnings).toEqual([expect.stringContaining('two columns')]);
  });

  it('may be a Markdown table', async () => {
    const { records } = await read('| Title | Author |\n|:---|---|\n| Low Tide | Ian Perl |');
    expect(records).toMatchObject([{ title: 'Low Tide', authors: ['Ian Perl'] }]);
  });
});

it('keeps angle brackets that are not markup', async () => {
  expect((await read('Title,Author\nThe <b> Element,A\n&lt;i&gt;Emma&lt;/i&gt;,B\n**Salt**,C')).records).toMatchObject([
    { title: 'The <b> Element' },
    { title: 'Emma' },
    { title: 'Salt' },
  ]);
});

it('warns of accents that an earlier program has garbled', async () => {
  expect((await read('Title,Author\nCafÃ©,Ian Perl')).warnings).toEqual([expect.stringContaining('as UTF-8')]);
});

describe('a file that is cut off', () => {
  it.each([
    ['goodreads.csv', ','],
    ['storygraph.csv', ','],
    ['librarything.tsv', '\t'],
  ])('gives a warning, wherever before its last cell a row of %s stops', async (name, separator) => {
    const [header, first, second = ''] = fixture(name).toString().split('\n');
    for (let length = 1; length <= second.lastIndexOf(separator); length++) {
      const { records, warnings } = await read([header, first, second.slice(0, length)].join('\n'));
      expect([length, records.length, warnings]).toEqual([length, 1, [expect.stringContaining('cut off')]]);
    }
  });

  it('gives one inside a review of several lines', async () => {
    expect(await read('Title,Author,Review\nA,B,Good\nC,D,"Slow.\nThen, at la')).toMatchObject({
      records: [{ title: 'A' }],
      skipped: [{ row: 3 }],
      warnings: [expect.stringContaining('middle of row 3')],
    });
  });

  it('keeps its accents when the cut is inside a letter', async () => {
    const bytes = Buffer.from('Title,Author,Rating\nCafé,Zoé Voss,4\nTide,René');
    expect((await readHistory(bytes.subarray(0, -1))).records[0]).toMatchObject({ title: 'Café' });
  });

  it('is not a sheet whose rows leave out their empty cells', async () => {
    for (const text of ['Title,Author,Rating\nA,B\nC,D,4\nE,F', 'Title,Author,Rating\nA,B,4\nE,F\n'])
      expect(await read(text)).toMatchObject({ warnings: [], skipped: [] });
  });
});
