/** One page of an OPDS 1.2 catalogue. Its `kind=` is ignored, as servers label feeds of books as navigation. */
import iconv from 'iconv-lite';
import type { Series } from '@/contracts/book';
import { BOOK_LIMITS } from '@/contracts/book-limits';
import { decodeText } from '@/contracts/decode-text';
import { MAX_AUTHORS, MAX_FIELD_LENGTH, positionOf } from '../library';
import { plainText } from '../plain-text';
import { parseXml, type XmlElement } from './xml';

const ATOM = ['http://www.w3.org/2005/Atom'];
const DUBLIN_CORE = ['http://purl.org/dc/terms/', 'http://purl.org/dc/elements/1.1/'];
const OPDS = 'http://opds-spec.org';

export interface Entry {
  id: string;
  title: string;
  authors: string[];
  categories: string[];
  identifiers: string[];
  language: string;
  /** The book's own date, where the feed tells it from the entry's. */
  issued: string;
  published: string;
  description: string;
  series?: Series;
  /** The markup of an XHTML `content`, however long. */
  xhtml: string;
  /** Where to get the book. An entry that has this is a book. */
  acquisition?: URL;
  /** The feed that it leads to. */
  navigation?: URL;
  cover?: URL;
  webPage?: URL;
}

export interface Feed {
  url: URL;
  id: string;
  title: string;
  /** The home page of the program that wrote it. */
  maker: string;
  entries: Entry[];
  next?: URL;
  /** A feed of every book, where the catalogue offers one. */
  everything?: URL;
}

/** Undefined for anything but a whole Atom feed. */
export function parseFeed(bytes: Uint8Array, url: URL): Feed | undefined {
  const root = parseXml(decodeText(bytes, declaredEncoding(bytes)));
  if (root?.name !== 'feed' || !ATOM.includes(root.namespace)) return undefined;
  const links = linksOf(root, url);
  return {
    url,
    id: textOf(root, 'id'),
    title: textOf(root, 'title'),
    maker: all(root, 'author').map((author) => textOf(author, 'uri'))[0] ?? '',
    entries: all(root, 'entry').map((entry) => toEntry(entry, url)),
    next: links.find(({ rel }) => rel === 'next')?.url,
    everything: links.find(({ rel }) => rel === `${OPDS}/crawlable`)?.url,
  };
}

function toEntry(entry: XmlElement, base: URL): Entry {
  const links = linksOf(entry, base);
  const withRel = (wanted: string): URL | undefined => links.find(({ rel }) => rel === wanted)?.url;
  const content = all(entry, 'content')[0];
  const xhtml = content?.attributes.type === 'xhtml' ? (content.children[0] ?? content).markup : '';
  const prose = (name: string): string => all(entry, name)[0]?.text.trim() ?? '';
  return {
    id: textOf(entry, 'id'),
    title: textOf(entry, 'title'),
    authors: all(entry, 'author')
      .slice(0, MAX_AUTHORS)
      .flatMap((author) => textOf(author, 'name') || []),
    categories: all(entry, 'category').flatMap(({ attributes }) => attributes.label || attributes.term || []),
    identifiers: all(entry, 'identifier', DUBLIN_CORE).map(({ text }) => cut(text)),
    language: textOf(entry, 'language', DUBLIN_CORE),
    issued: textOf(entry, 'issued', DUBLIN_CORE) || textOf(entry, 'date', DUBLIN_CORE),
    published: textOf(entry, 'published'),
    description: plainText(prose('summary') || xhtml || prose('content')),
    series: seriesOf(entry),
    xhtml,
    acquisition: links.find(({ rel }) => rel.startsWith(`${OPDS}/acquisition`))?.url,
    navigation: links.find(({ type }) => type.startsWith('application/atom+xml'))?.url,
    cover: withRel(`${OPDS}/image`) ?? withRel(`${OPDS}/image/thumbnail`),
    webPage: links.find(({ rel, type }) => rel === 'alternate' && type.startsWith('text/html'))?.url,
  };
}

/** EPUB 3's way of naming a series, which Booklore and Grimmory borrow. */
function seriesOf(entry: XmlElement): Series | undefined {
  const metas = entry.children.filter(({ name }) => name === 'meta');
  const series = metas.find(({ attributes }) => attributes.property === 'belongs-to-collection');
  if (!series?.text.trim()) return undefined;
  const own = `#${series.attributes.id}`;
  const place = metas.find(
    ({ attributes: { property, refines = own } }) => property === 'group-position' && refines === own,
  );
  return { name: cut(series.text), position: positionOf(place?.text) };
}

function linksOf(parent: XmlElement, base: URL): { rel: string; type: string; url: URL }[] {
  return all(parent, 'link').flatMap(({ attributes: { href, rel = 'alternate', type = '' } }) => {
    const url =
      href && href.length <= BOOK_LIMITS.urlLength && URL.canParse(href, base) ? new URL(href, base) : undefined;
    return url && /^https?:$/.test(url.protocol) ? [{ rel, type, url }] : [];
  });
}

function all(parent: XmlElement, wanted: string, namespaces = ATOM): XmlElement[] {
  return parent.children.filter(({ name, namespace }) => name === wanted && namespaces.includes(namespace));
}

function textOf(parent: XmlElement, name: string, namespaces = ATOM): string {
  return cut(all(parent, name, namespaces)[0]?.text ?? '');
}

function cut(text: string): string {
  return text.trim().slice(0, MAX_FIELD_LENGTH);
}

/** The encoding that the XML declaration names, unless it is unknown or cannot be true. */
function declaredEncoding(bytes: Uint8Array): string | undefined {
  const start = String.fromCharCode(...bytes.subarray(0, 100));
  const name = /^<\?xml[^>]*encoding=["']([\w-]+)/.exec(start)?.[1] ?? '';
  // Servers that say Latin-1 send Windows-1252, and browsers read it so.
  if (/^(iso-8859-1|latin1)$/i.test(name)) return 'windows-1252';
  // A declaration in UTF-16 could not have been read one byte to a letter.
  return iconv.encodingExists(name) && !/^utf-?16|ascii/i.test(name) ? name : undefined;
}
