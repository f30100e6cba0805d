import { buffer } from 'node:stream/consumers';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import yazl from 'yazl';
import { isRefusal } from '@/contracts/errors';
import { readGoodbooks } from '.';
import type { GoodbooksFile } from './files';
import { meaningsOf, tagsFrom, type Votes } from './shelves';
import { readTitle } from './titles';

function zipOf(files: Record<string, string>): Promise<Buffer> {
  const zip = new yazl.ZipFile();
  for (const [name, text] of Object.entries(files)) zip.addBuffer(Buffer.from(text), name);
  zip.end();
  return buffer(zip.outputStream);
}

const FILES: Record<GoodbooksFile, string | Buffer> = {
  'books.csv': `book_id,goodreads_book_id,best_book_id,isbn,authors,original_publication_year,title,language_code,average_rating,work_ratings_count,image_url
1,70,71,306406152,"Mira Voss, Ian Perl",1999.0,"Low Tide (Tides, #2)",en-US,4.25,100000,https://covers.example/70.jpg
2,80,80,,"Ana Reyes, Jr.",,Winter Ledger,,,10,https://covers.example/nophoto/book.png
`,
  'tags.csv': 'tag_id,tag_name\n0,to-read\n1,sci-fi\n2,ya\n',
  'book_tags.csv': 'goodreads_book_id,tag_id,count\n70,0,900\n70,1,80\n70,2,60\n80,1,-1\n',
  'ratings.csv': 'user_id,book_id,rating\n9,2,3\n4,1,5\n9,1,1\n9,2,4\n',
  'books_xml/books_xml.zip': await zipOf({
    'any/70.xml': `<GoodreadsResponse><book><id>70</id><kindle_asin><![CDATA[B000000001]]></kindle_asin>
<description><![CDATA[<i>Alternate cover edition of ISBN 1</i><br />Salt &amp; <b>stone</b>.<br /><br />Then rain.]]></description>
<num_pages><![CDATA[212]]></num_pages><authors></authors></book></GoodreadsResponse>`,
    '80.xml':
      '<book><id>80</id><authors></authors><similar_books><book><num_pages>999</num_pages></book></similar_books></book>',
  }),
};

/** In small pieces, so that rows and characters are cut in two. */
function read(changed: Partial<typeof FILES> = {}) {
  return readGoodbooks(async function* (file) {
    const bytes = Buffer.from(changed[file] ?? FILES[file]);
    for (let at = 0; at < bytes.length; at += 7) yield bytes.subarray(at, at + 7);
  });
}

describe('readGoodbooks', () => {
  it('joins the five files', async () => {
    const { books, evidence } = await read();
    expect(books[0]).toEqual({
      key: '1',
      title: 'Low Tide',
      author: 'Mira Voss',
      year: 1999,
      pages: 212,
      language: 'en',
      tags: ['science-fiction', 'young-adult'],
      minAge: 14,
      description: 'Salt & stone.\n\nThen rain.',
      rating: 4.25,
      popularity: 0.714,
      coverUrl: 'https://covers.example/70.jpg',
      series: { name: 'Tides', position: 2 },
      isCollection: false,
      identifiers: { goodreads: ['70', '71'], isbn13: ['9780306406157'], asin: ['B000000001'] },
    });
    expect(books[1]).toMatchObject({
      author: 'Ana Reyes Jr.',
      year: undefined,
      pages: undefined,
      coverUrl: undefined,
      tags: [],
    });
    expect(evidence.ratings).toEqual({
      starts: Int32Array.of(0, 2, 3),
      books: Int32Array.of(0, 1, 0),
      values: Float32Array.of(1, 4, 5),
    });
  });

  it('reads the same from other line ends, a byte-order mark, quotes and another order of columns', async () => {
    const ratings = '\uFEFFrating,"user_id",book_id\r\n3,9,2\r\n"5",4,1\r\n\r\n1,9,1\r\n4,9,2';
    const books = `\uFEFF${String(FILES['books.csv']).replaceAll('\n', '\r\n')}`;
    expect(await read({ 'ratings.csv': ratings, 'books.csv': books })).toEqual(await read());
  });

  it.each<[GoodbooksFile, string, string]>([
    ['books.csv', '<html>Not found</html>', 'books.csv has no book_id column'],
    ['books.csv', String(FILES['books.csv']).slice(0, -60), 'books.csv could not be read'],
    ['books.csv', String(FILES['books.csv']).replace('\n2,', '\n1,'), 'repeated book_id in row 3'],
    ['books.csv', String(FILES['books.csv']).replace('100000', '"100,000"'), 'no plain number as work_ratings_count'],
    ['tags.csv', '', 'tags.csv has no tag_id column'],
    ['ratings.csv', 'user_id,book_id,rating\n', 'ratings.csv has no rows'],
    ['ratings.csv', 'user_id,book_id,rating\n1,1,5\n1,2', '3 whole numbers on line 3'],
    ['ratings.csv', 'user_id,book_id,rating\n1,1,9\n', 'a rating of 9 on line 2'],
    ['books_xml/books_xml.zip', 'PK', 'books_xml.zip could not be read'],
  ])('refuses a bad %s by name (%#)', async (file, text, message) => {
    await expect(read({ [file]: text })).rejects.toMatchObject({
      name: 'Refusal',
      message: expect.stringContaining(message),
    });
  });

  it('reads or refuses a damaged file, and does nothing else', async () => {
    const files = fc.constantFrom(...(Object.keys(FILES) as GoodbooksFile[]));
    const damage = fc.asyncProperty(files, fc.nat(), fc.uint8Array({ minLength: 1 }), async (file, at, noise) => {
      const bytes = Buffer.from(FILES[file]);
      Buffer.from(noise).copy(bytes, at % bytes.length);
      expect(await read({ [file]: bytes }).then(({ books }) => books.length > 0, isRefusal)).toBe(true);
    });
    await fc.assert(damage, { seed: 1, numRuns: 150 });
  });
});

it.each([
  ['Tides Trilogy (Tides, #1-3)', null, true],
  ['Low Tide / High Tide', undefined, true],
  ['Tides Boxed Set', undefined, true],
  ['Storm: Steel (Tides, #3: Part 1 of 2)', null, true],
  ['Harbour, Vol. 06: Homelands', 6, false],
  ['Heart-Shaped Box', undefined, false],
  ['The Complete Maus (Maus, #1-2)', undefined, false],
])('places %s', (title, position, isCollection) => {
  const read = readTitle(title);
  expect([read.series?.position, read.isCollection]).toEqual([position, isCollection]);
});

it.each([
  [{ fiction: 500, fantasy: 400, 'epic-fantasy': 60, history: 200, owned: 900 }, ['fantasy', 'epic-fantasy', 'adult']],
  [{ 'non-fiction': 500, history: 400, historical: 150, wwii: 50 }, ['history', 'non-fiction', 'war', 'adult']],
  [{ fiction: 800, thriller: 270, 'horror-fiction': 40 }, ['thriller', 'horror', 'adult']],
  [{ childrens: 400, 'picture-books': 300, animals: 30 }, ['animals', 'children']],
])('maps the shelves %j', (shelves, tags) => {
  const votes: Votes = new Map();
  for (const [shelf, readers] of Object.entries(shelves)) {
    for (const meaning of meaningsOf(shelf)) votes.set(meaning, (votes.get(meaning) ?? 0) + readers);
  }
  expect(tagsFrom(votes, {})).toEqual(tags);
});
