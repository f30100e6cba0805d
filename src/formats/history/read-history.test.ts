import { readFileSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import { xlsxOf, zipOf } from '@test/spreadsheets';
import { isRefusal } from '@/contracts/errors';
import type { ImportOptions } from '@/contracts/imports';
import { readHistory } from './read-history';

const fixture = (name: string) => readFileSync(new URL(`../../../test/fixtures/history/${name}`, import.meta.url));
const read = (text: string, options?: ImportOptions) => readHistory(Buffer.from(text), options);
const HEADER = 'Title,Author,ISBN13,My Rating,Date Read,Exclusive Shelf\n';

const isbn = { identifiers: { isbn13: ['9780123456786'] } };
const series = { series: { name: 'Orchard', position: 1 } };
const dated = { dateRead: '2024-03-19' };

/** Each fixture holds the same three books: its format, their statuses, and what it says of the first. */
const FIXTURES: [string, string, string, object][] = [
  [
    'goodreads.csv',
    'goodreads',
    'read,want,reading',
    {
      ...isbn,
      ...series,
      ...dated,
      rating: 4,
      review: 'Slow start.\n\nThen wonderful & sad.',
      notes: 'Lent out',
      customShelves: ['coast', 'book-club'],
    },
  ],
  [
    'storygraph.csv',
    'storygraph',
    'read,want,reading',
    { ...isbn, ...dated, rating: 4.25, review: 'Wonderful.', authors: ['Mira Voss'] },
  ],
  [
    'librarything.tsv',
    'librarything',
    'read,want,reading',
    { ...isbn, ...dated, rating: 4.5, review: '"Slow" start.\nThen wonderful.' },
  ],
  [
    'librarything.json',
    'librarything',
    'read,want,',
    { ...isbn, rating: 4.5, series: { name: 'Orchard', position: null } },
  ],
  [
    'calibre.csv',
    'calibre',
    'read,,',
    { ...isbn, ...series, rating: 4, review: null, addedAt: '2024-01-02T00:00:00.000Z' },
  ],
  [
    'libby.csv',
    'libby',
    ',want,',
    { ...isbn, dateRead: null, addedAt: '2024-03-19T00:00:00.000Z', customShelves: ['borrowed'] },
  ],
  ['libby.json', 'libby', ',want,', { ...isbn, addedAt: '2024-03-19T00:00:00.000Z' }],
  ['audible.csv', 'audible', 'read,want,reading', { ...isbn, ...series, rating: 4, liked: true }],
  ['audible-goodreads.csv', 'audible', 'read,want,reading', { ...isbn, ...series, rating: 4, addedAt: null }],
  [
    'libation.csv',
    'libation',
    'read,,',
    { ...series, rating: 4.5, identifiers: { asin: ['B00TESTAS2'] }, addedAt: '2024-01-19T00:00:00.000Z' },
  ],
  ['openaudible.json', 'openaudible', 'read,want,reading', { ...series, rating: null }],
  ['bookwyrm.csv', 'bookwyrm', 'read,want,dnf', { ...isbn, ...dated, rating: 4.5, customShelves: ['Coast'] }],
  [
    'hardcover.csv',
    'hardcover',
    'read,want,passed',
    { ...isbn, ...series, ...dated, rating: 4.5, customShelves: ['Coast'] },
  ],
  ['openlibrary.csv', 'openlibrary', 'read,want,reading', { rating: 4, identifiers: { openlibrary: ['OL11W'] } }],
  ['spreadsheet.csv', 'spreadsheet', 'read,want,dnf', { ...isbn, ...dated, rating: 4.5 }],
  ['list.txt', 'list', 'read,,', { rating: 4 }],
];

describe.each(FIXTURES)('%s', (name, format, statuses, first) => {
  it('is recognised and read', async () => {
    const history = await readHistory(fixture(name));
    expect(history).toMatchObject({ format, skipped: [], warnings: [] });
    expect(history.records.map(({ title }) => title)).toEqual(['The Salt Orchard', 'Low Tide', 'Winter Ledger']);
    expect(history.records.slice(0, 2).map(({ authors }) => authors[0])).toEqual(['Mira Voss', 'Ian Perl']);
    expect(history.records.map(({ status }) => status).join()).toBe(statuses);
    expect(history.records[0]).toMatchObject(first);
  });

  if (!name.endsWith('.csv')) return;
  it('reads the same after a spreadsheet has had it', async () => {
    const [header = [], ...rows]: string[][] = parse(fixture(name), { delimiter: name === 'libation.csv' ? ';' : ',' });
    const local = (cell: string) =>
      cell
        .replace(/^(\d+)\.(\d+)$/, '$1,$2')
        .replace(/^(\d{4})[/-](\d\d)[/-](\d\d)$/, '$3.$2.$1')
        .replace(/^(?:=")?0+(\d{7,9})"?$/, '$1');
    const saved = [
      ['My books'],
      [],
      ...[header.map((cell) => cell.toUpperCase()), ...rows.map((row) => row.map(local))].map((row) =>
        row.toReversed(),
      ),
    ];
    const records = async (file: Uint8Array) => (await readHistory(file)).records.map(({ row, ...record }) => record);
    const expected = await records(fixture(name));
    expect(
      await records(
        iconv.encode(
          stringify(saved, { delimiter: ';', record_delimiter: 'windows', quoted_match: /\n/ }),
          'utf-16le',
          { addBOM: true },
        ),
      ),
    ).toEqual(expected);
    expect(await records(await xlsxOf(saved))).toEqual(expected);
  });
});

describe('what a row says of the book itself', () => {
  const details = async (text: string) => (await read(text)).records.map((record) => record.details);

  it('prefers the first publication to the edition, and leaves out what makes no sense', async () => {
    const header =
      'Title,My Rating,Exclusive Shelf,Average Rating,Number of Pages,Year Published,Original Publication Year';
    expect(
      await details(`${header}\nA,0,read,4.12,"1,204",2006,-700\nB,0,read,0.0,0,2006,\nC,0,read,44,x,99999,`),
    ).toEqual([{ pages: 1204, year: -700, rating: 4.12 }, { year: 2006 }, {}]);
  });

  it('turns StoryGraph’s moods and pace into tags', async () => {
    expect(await details('Title,Read Status,Star Rating,Moods,Pace\nA,read,,"dark, relaxing, odd",slow')).toEqual([
      { tags: ['dark', 'cosy', 'slow-paced'] },
    ]);
  });

  it('reads a sheet’s pages, year and genre', async () => {
    expect(await details('Title,Author,Pages,Published,Genre\nA,B,320 pages,3 May 1999,Epic Fantasy')).toEqual([
      { pages: 320, year: 1999, tags: ['epic-fantasy', 'fantasy'] },
    ]);
  });
});

describe('LibraryThing’s declared encoding', () => {
  const text = 'Book Id\tTitle\tSort Character\tPrimary Author\tSubjects\n1\tIan’s Tide\t1\tVoss, Zoé\t';
  const whole = { records: [{ title: 'Ian’s Tide', authors: ['Zoé Voss'] }], warnings: [] };

  it('holds despite broken bytes, packed or not', async () => {
    const file = Buffer.concat([Buffer.from(text), Buffer.from('Pers\xe2e', 'latin1')]);
    expect(await readHistory(file)).toMatchObject(whole);
    expect(await readHistory(await zipOf({ 'books.tsv': file }))).toMatchObject(whole);
  });

  it('does not apply to a copy saved as UTF-16', async () => {
    expect(await readHistory(iconv.encode(text, 'utf-16le', { addBOM: true }))).toMatchObject(whole);
  });

  it('gives a warning for a copy saved as Windows-1252', async () => {
    const { warnings } = await readHistory(iconv.encode(text, 'windows-1252'));
    expect(warnings).toEqual([expect.stringMatching(/row 2 has a letter that could not be read.*as UTF-8/)]);
  });
});

describe('faults that other products have had', () => {
  it('reads the year 2019.0 as 2019', async () => {
    const header = 'Title,Author,My Rating,Exclusive Shelf,Original Publication Year';
    expect((await read(`${header}\nLow Tide,Ian Perl,0,read,2019.0`)).records).toMatchObject([{ year: 2019 }]);
  });

  it('reads 4.0 as four stars and 0 as unrated', async () => {
    const { records } = await read(`${HEADER}The Salt Orchard,Mira Voss,,4.0,,read\nLow Tide,Ian Perl,,0,,read`);
    expect(records).toMatchObject([
      { status: 'read', rating: 4 },
      { status: 'read', rating: null },
    ]);
  });

  it('names the right export when given the ZIP of account data', async () => {
    await expect(readHistory(await zipOf({ 'review.json': '[]', 'user.json': '{}' }))).rejects.toThrow(
      /Export Library/,
    );
    await expect(readHistory(await zipOf({ 'review.json': '[{"book":"Low Tide"}]' }))).rejects.toThrow(
      /Export Library/,
    );
  });

  it('sums up 200 unreadable ratings in one sentence', async () => {
    const history = await read(
      HEADER + Array.from({ length: 200 }, (_row, at) => `Book ${at},Ian Perl,,n/a,,read`).join('\n'),
    );
    expect(history.records.filter(({ rating }) => rating === null)).toHaveLength(200);
    expect(history).toMatchObject({ skipped: [], warnings: [expect.stringMatching(/“n\/a” in row 2 .* 199 more/)] });
  });
});

describe('cells', () => {
  const column = async (name: string, cells: string[], options?: ImportOptions) =>
    read(stringify([['Title', 'Author', name], ...cells.map((cell) => ['A', 'B', cell])]), options);

  it.each([
    '2024/3/9',
    '2024-03-09T23:30:00-08:00',
    '9 March 2024',
    'Sat, Mar 9th, 2024 5:14 PM',
    '9-Mar-24',
    '9. März 2024',
    '09.03.2024',
    '45360',
    '20240309',
    '2024年3月9日',
  ])('reads the date %s', async (cell) => {
    expect((await column('Date read', [cell])).records[0]?.dateRead).toBe('2024-03-09');
  });

  it('decides day and month once for the file, and asks when it cannot', async () => {
    expect((await column('Date read', ['3/9/2024', '31/3/22'])).records).toMatchObject([
      { dateRead: '2024-09-03' },
      { dateRead: '2022-03-31' },
    ]);
    expect((await column('Date read', ['3/9/2024', '3/31/22'])).records[0]?.dateRead).toBe('2024-03-09');
    expect(await column('Date read', ['3/9/2024'])).toMatchObject({
      ambiguousDate: '3/9/2024',
      records: [{ dateRead: null, status: 'read' }],
    });
    expect((await column('Date read', ['3/9/2024'], { dateOrder: 'dmy' })).records[0]?.dateRead).toBe('2024-09-03');
  });

  it('reads ratings however they are written', async () => {
    const ratings = async (cells: string[]) => (await column('Rating', cells)).records.map(({ rating }) => rating);
    expect(await ratings(['★★★½', '4 stars', '4/5', '9/10', '80%', '3,5', '-1', '44'])).toEqual([
      3.5,
      4,
      4,
      4.5,
      4,
      3.5,
      null,
      null,
    ]);
    expect(await ratings(['9', '7', '4'])).toEqual([4.5, 3.5, 2]);
  });

  it.each([
    ['dnf', ['dnf', 'abandoned', 'stopped-reading', 'wont-finish', 'trashed']],
    ['reading', ['on-hold', 'want-to-finish-eventually', 'Currently Reading']],
    ['want', ['to-read-non-fiction', 'waiting-to-be-read', 'not read']],
    [null, ['fiction', 'bread']],
  ])('takes these shelves for %s', async (status, shelves) => {
    const { records } = await read(HEADER + shelves.map((shelf) => `A,B,,0,,${shelf}`).join('\n'));
    expect(records.map((record) => record.status)).toEqual(shelves.map(() => status));
  });

  it('parts names and turns them round', async () => {
    const names = ['Le Guin, Ursula K.', 'Mira Voss, Ian Perl', 'Ian Perl, Jr.', 'Mira Voss and Ian Perl'];
    const { records } = await read(stringify([['Title', 'Author'], ...names.map((name) => ['A', name])]));
    expect(records.map(({ authors }) => authors[0])).toEqual([
      'Ursula K. Le Guin',
      'Mira Voss',
      'Ian Perl, Jr.',
      'Mira Voss',
    ]);
  });
});

describe('rows and files that cannot be read', () => {
  it('says when a spreadsheet has rounded an ISBN', async () => {
    const { records, warnings } = await read(`${HEADER}Low Tide,Ian Perl,9.78012E+12,0,,read`);
    expect(records).toMatchObject([{ title: 'Low Tide' }]);
    expect(warnings).toEqual([expect.stringContaining('“9.78012E+12” in row 2 is an ISBN')]);
  });

  it.each(['// mine\n[\n{"title": "Low Tide"}]', '[{"title":\nNaN,\n"author": "Ian Perl"}]'])(
    'refuses %j as JSON, in one line',
    (text) => expect(read(text)).rejects.toThrow(/^The JSON is damaged.*again\.$/),
  );

  it('reads a list that was copied from a terminal', async () => {
    const { records } = await read('\u001b[1m- Low Tide, by Ian Perl (2021)\u001b[0m');
    expect(records).toMatchObject([{ title: 'Low Tide', authors: ['Ian Perl'] }]);
  });

  it('lists each skipped row with its number and reason', async () => {
    const { records, skipped } = await read(
      'Title,Author\nLow Tide,Ian Perl\n\n,Mira Voss\nSalt, Again,Mira Voss\nTotal,',
    );
    expect(records).toHaveLength(1);
    expect(skipped.map(({ row, why }) => `${row} ${why}`)).toEqual([
      expect.stringMatching(/^4 .*no title/),
      expect.stringMatching(/^5 .*more cells/),
      expect.stringMatching(/^6 .*totals/),
    ]);
  });

  it.each([
    ['Name,Age\nMira,4', /first row has “Name”, “Age”/],
    [HEADER, /no books/],
    ['{"timeline": [', /JSON is damaged/],
    ['<!DOCTYPE html><title>Sign in</title>', /web page/],
    ['{"bookdate": 99, "entries": []}', /newer version/],
  ])('refuses %s with the cause', async (text, cause) => {
    await expect(read(text)).rejects.toThrow(cause);
  });

  it('refuses a list or JSON past the limit of rows', async () => {
    for (const text of [
      'A by B\n'.repeat(100_001),
      `[${'{},'.repeat(100_000)}{}]`,
      `{"a":[${'[],'.repeat(2_000_000)}`,
    ]) {
      await expect(read(text)).rejects.toMatchObject({ status: 413, code: 'too_many_rows' });
    }
  });

  it('accounts for every row, whatever its cells hold', async () => {
    const cell = fc.oneof(
      fc.fullUnicodeString(),
      fc.constantFrom('', '4', '5/5', '1/2/03', 'read', 'A (B, #1)', '&#0;'),
    );
    const headers = FIXTURES.filter(([name]) => name.endsWith('.csv')).map(([name]) =>
      fixture(name).toString().split('\n')[0]!.split(/[,;]/),
    );
    const table = fc.constantFrom(...headers).chain((header) =>
      fc.tuple(
        fc.constant(header),
        fc.array(fc.array(cell, { minLength: header.length - 1, maxLength: header.length - 1 }), {
          minLength: 1,
          maxLength: 4,
        }),
      ),
    );
    await fc.assert(
      fc.asyncProperty(table, async ([header, rows]) => {
        const { records, skipped } = await read(stringify([header, ...rows.map((row) => ['x', ...row])]));
        expect(records.length + skipped.length).toBe(rows.length);
        expect(records.every(({ rating }) => rating === null || (rating >= 0.25 && rating <= 5))).toBe(true);
        expect(JSON.stringify(records)).not.toMatch(/\\u0000|\\ud[89a-f]/);
      }),
      { seed: 5, numRuns: 100 },
    );
  });

  it('never fails with anything but a refusal', async () => {
    const cut = fc.tuple(fc.constantFrom(...FIXTURES), fc.nat(600), fc.nat(40)).map(
      ([[name], at, length]) =>
        fixture(name).toString().slice(0, at) +
        fixture(name)
          .toString()
          .slice(at + length),
    );
    await fc.assert(
      fc.asyncProperty(fc.oneof(cut, fc.json(), fc.string()), (text) => read(text).then(() => true, isRefusal)),
      { seed: 5, numRuns: 200 },
    );
  });
});

const exportsFolder = process.env.BOOKDATE_TEST_DATA && path.join(process.env.BOOKDATE_TEST_DATA, 'exports');

it.skipIf(!exportsFolder)('reads every real export with the expected counts', async () => {
  const inFolder = (name: string) => readFileSync(path.join(exportsFolder!, name));
  const expected: { file: string }[] = parse(inFolder('expected.tsv'), { delimiter: '\t', columns: true, cast: true });
  expect(expected.length).toBeGreaterThan(0);
  for (const counts of expected) {
    const { format, records } = await readHistory(inFolder(counts.file));
    expect(counts.file).toContain(format);
    expect({
      file: counts.file,
      rows: records.length,
      rated_rows: records.filter(({ rating }) => rating).length,
    }).toEqual(counts);
  }
});

describe('an encoding that the reader names', () => {
  it.each([
    ['windows-1250', 'Příliš hlučná samota', 'Stanisław Żółć'],
    ['macintosh', 'L’Étranger à Noël', 'Søren Müller'],
    ['CP1254', 'Kürk Mantolu Madonna', 'Elif Şafak'],
  ])('reads %s, packed or not', async (encoding, title, author) => {
    const bytes = iconv.encode(`Title;Author\r${title};${author}\r`, encoding);
    for (const file of [bytes, gzipSync(bytes)])
      expect((await readHistory(file, { encoding })).records).toMatchObject([{ title, authors: [author] }]);
  });

  it('is refused if there is no such thing', async () => {
    await expect(read('Emma by Jane Austen', { encoding: 'polish' })).rejects.toThrow('no encoding called “polish”');
  });
});
