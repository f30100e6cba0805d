/** From 0.6.26, Calibre-Web writes a rating, tags, a series and custom columns above a description. */
import { decodeXML } from 'entities';
import { positionOf, yearOf, type LibraryItem } from '../library';
import { plainText } from '../plain-text';
import type { Entry } from './feed';
import { isBook, toItem, type Dialect } from './standard';

/** Its labels are never translated, and a custom column's value is on a line of its own. */
const SERIES = /^\s*(?:(?:RATING|TAGS):[^<]*<br\/>\s*){0,2}SERIES: ([^<\n]{1,1000}) \[([\d.]*)\]<br\/>/;
const END_OF_FACTS = /<br\/>(?=\s*(?:<p>|$))/;

export const calibreWeb: Dialect = {
  name: 'Calibre-Web',
  recognises: (root) => root.maker.includes('/calibre-web'),
  async *list(session, root) {
    const isHome = /\/opds\/?$/.test(root.url.pathname);
    const start = isHome ? new URL(`${root.url.pathname.replace(/\/$/, '')}/books/letter/00`, root.url) : root;
    for await (const { entries } of session.pages(start)) {
      yield entries.filter(isBook).map((entry) => toBook(entry, root.url.origin));
    }
  },
};

function toBook(entry: Entry, origin: string): LibraryItem {
  const [, prefix, id] = /^(.*)\/opds\/download\/(\d+)\//.exec(entry.acquisition!.pathname) ?? [];
  const [, series, position] = SERIES.exec(entry.xhtml) ?? [];
  return {
    ...toItem(entry),
    // As calibre's database has them.
    authors: entry.authors.map((name) => name.replaceAll('|', ',')),
    year: yearOf(entry.published),
    series: series ? { name: decodeXML(series), position: positionOf(position) } : undefined,
    description: entry.xhtml ? commentIn(entry.xhtml) : entry.description,
    link: id && `${origin}${prefix}/book/${id}`,
  };
}

/** The comment is HTML, escaped, in a last paragraph. */
function commentIn(xhtml: string): string {
  const paragraph = xhtml.split(END_OF_FACTS).at(-1)!.trim();
  const escaped = /^<p>([^<]*)<\/p>$/.exec(paragraph)?.[1];
  return plainText(escaped === undefined ? paragraph : decodeXML(escaped));
}
