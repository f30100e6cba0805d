import { compile } from 'html-to-text';
import yauzl from 'yauzl';
import { badFile, wholeFile, type Bytes } from './files';

const FILE = 'books_xml/books_xml.zip';
const MOST_MEGABYTES = 300;
const MOST_RECORDS = 100_000;
const MOST_ITEMS = 50;
const LARGEST_RECORD_BYTES = 5 * 2 ** 20;

/** What only the XML says of a book. */
export interface Details {
  description?: string;
  originalTitle: string;
  pages?: number;
  isbn13?: string;
  asins: string[];
  /** Everyone on the cover. An author's role is usually empty. */
  credits: { name: string; role: string }[];
  /** Each series that it is in. A box set's place is a range. */
  series: { id: string; name: string; place: string }[];
}

const toText = compile({
  wordwrap: false,
  selectors: [
    { selector: 'a', options: { ignoreHref: true } },
    { selector: 'img', format: 'skip' },
    { selector: 'blockquote', format: 'paragraph' },
  ],
});

function textOf(html: string): string {
  return toText(html.replaceAll('\0', '')).trim();
}

/**
 * The text of the first element of that name. The records are machine-written and total 260 MB, of which these few
 * fields are a small part, so they are cut out rather than parsed.
 */
function field(record: Buffer, name: string, before = Infinity): string {
  const opening = record.indexOf(`<${name}>`);
  const closing = record.indexOf(`</${name}>`, opening);
  if (opening < 0 || closing < 0 || opening > before) return '';
  const text = record.toString('utf8', opening + name.length + 2, closing).trim();
  return text.startsWith('<![CDATA[') ? text.slice('<![CDATA['.length, -']]>'.length).trim() : text;
}

/** The elements of one name in a list, such as each `author` in `authors`. */
function itemsOf(record: Buffer, name: string): Buffer[] {
  return field(record, `${name}s`)
    .split(`</${name}>`, MOST_ITEMS)
    .slice(0, -1)
    .map((item) => Buffer.from(item));
}

function detailsOf(record: Buffer): [number, Details] {
  // The authors and similar books that follow have fields of the same names.
  const authors = record.indexOf('<authors>');
  const own = (name: string): string => field(record, name, authors < 0 ? record.length : authors);
  const pages = Number(own('num_pages'));
  const details = {
    description: textOf(own('description')) || undefined,
    originalTitle: textOf(own('original_title')),
    pages: Number.isInteger(pages) && pages > 0 && pages < 100_000 ? pages : undefined,
    isbn13: own('isbn13'),
    asins: [own('asin'), own('kindle_asin')].filter((asin) => /^B[0-9A-Z]{9}$/.test(asin)),
    credits: itemsOf(record, 'author').map((item) => ({
      name: textOf(field(item, 'name')),
      role: field(item, 'role'),
    })),
    series: itemsOf(record, 'series_work').map((item) => ({
      id: field(item.subarray(item.indexOf('<series>')), 'id'),
      name: field(item, 'title'),
      place: field(item, 'user_position'),
    })),
  };
  return [Number(own('id')), details];
}

/** By Goodreads book id. */
export async function readDetails(bytes: Bytes): Promise<Map<number, Details>> {
  const archive = await yauzl.fromBufferPromise(await wholeFile(FILE, bytes, MOST_MEGABYTES));
  if (archive.entryCount > MOST_RECORDS) throw badFile(FILE, 'holds more than 100,000 files');
  const details = new Map<number, Details>();
  for await (const entry of archive.eachEntry()) {
    if (!entry.fileName.endsWith('.xml') || entry.fileName.startsWith('__MACOSX/')) continue;
    if (entry.uncompressedSize > LARGEST_RECORD_BYTES) throw badFile(FILE, 'holds a record of over 5 MB');
    const chunks: Buffer[] = [];
    for await (const chunk of await archive.openReadStreamPromise(entry)) chunks.push(chunk as Buffer);
    details.set(...detailsOf(Buffer.concat(chunks)));
  }
  if (details.size === 0) throw badFile(FILE, 'holds no XML records');
  return details;
}
