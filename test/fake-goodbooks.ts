/** Invented books and ratings in goodbooks-10k's layout, served from loopback. */
import { buffer } from 'node:stream/consumers';
import yazl from 'yazl';
import { startFakeServer, type FakeServer } from './fake-server';

const HEADER =
  'book_id,goodreads_book_id,best_book_id,isbn,authors,original_publication_year,title,language_code,average_rating,work_ratings_count,image_url';

export async function startFakeGoodbooks(bookCount: number): Promise<FakeServer> {
  const ids = Array.from({ length: bookCount }, (_, at) => at + 1);
  const zip = new yazl.ZipFile();
  const record =
    '<GoodreadsResponse><book><id>1</id><description>A long walk.</description></book></GoodreadsResponse>';
  zip.addBuffer(Buffer.from(record), 'books_xml/1.xml');
  zip.end();
  const table = (header: string, rowOf: (id: number) => string): string => [header, ...ids.map(rowOf)].join('\n');
  const files: Record<string, string | Buffer> = {
    '/books.csv': table(HEADER, (id) => `${id},${id},${id},,Ida Venn,1999.0,Quillwort Ledger ${id},eng,4.1,5000,`),
    '/tags.csv': 'tag_id,tag_name\n1,fantasy',
    '/book_tags.csv': table('goodreads_book_id,tag_id,count', (id) => `${id},1,100`),
    '/ratings.csv': table('user_id,book_id,rating', (id) => `${Math.ceil(id / 4)},${id},5`),
    '/books_xml/books_xml.zip': await buffer(zip.outputStream),
  };
  return startFakeServer(({ path }) => (files[path] === undefined ? undefined : { body: files[path] }));
}
