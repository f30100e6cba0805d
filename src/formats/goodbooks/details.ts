import { compile } from 'html-to-text';
import yauzl from 'yauzl';
import { badFile, wholeFile, type Bytes } from './files';

const FILE = 'books_xml/books_xml.zip';
const MOST_MEGABYTES = 300;
const MOST_RECORDS = 100_000;
const LARGEST_RECORD_BYTES = 5 * 2 ** 20;

/** What only the XML says of a book. */
export interface Details {
  description?: string;
  pages?: number;
  isbn13?: string;
  asins: string[];
}

const toText = compile({
  wordwrap: false,
  selectors: [
    { selector: 'a', options: { ignoreHref: true } },
    { selector: 'img', format: 'skip' },
    { selector: 'blockquote', format: 'paragraph' },
  ],
});

/** Goodreads librarians' notes about an edition, which say nothing of the book. */
const EDITION_NOTE =
  /^.{0,120}(librarian'?s? note|alternat(e|ive)[- ]cover|(new|old|earlier|previous)(er)? (cover )?edition|\bISBN).{0,200}$/i;

function descriptionOf(html: string): string {
  return toText(html.replaceAll('\0', ''))
    .split(/\n+/)
    .map((paragraph) => paragraph.trim())
    .filter((paragraph) => paragraph && !EDITION_NOTE.test(paragraph))
    .join('\n\n');
}

/**
 * The text of the first element of that name. The records are machine-written and total 260 MB, of which these few
 * fields are a small part, so they are cut out rather than parsed.
 */
function field(record: Buffer, name: string, before: number): string {
  const opening = record.indexOf(`<${name}>`);
  const closing = record.indexOf(`</${name}>`, opening);
  if (opening < 0 || closing < 0 || opening > before) return '';
  const text = record.toString('utf8', opening + name.length + 2, closing).trim();
  return text.startsWith('<![CDATA[') ? text.slice('<![CDATA['.length, -']]>'.length).trim() : text;
}

function detailsOf(record: Buffer): [number, Details] {
  // The authors and similar books that follow have fields of the same names.
  const authors = record.indexOf('<authors>');
  const own = (name: string): string => field(record, name, authors < 0 ? record.length : authors);
  const pages = Number(own('num_pages'));
  const details = {
    description: descriptionOf(own('description')) || undefined,
    pages: Number.isInteger(pages) && pages > 0 && pages < 100_000 ? pages : undefined,
    isbn13: own('isbn13'),
    asins: [own('asin'), own('kindle_asin')].filter((asin) => /^B[0-9A-Z]{9}$/.test(asin)),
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
