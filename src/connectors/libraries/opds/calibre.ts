/** calibre's own server and Calibre-Web, which write the same lines of facts above a description. */
import { isConnectorError } from '../../connector-error';
import { yearOf, type LibraryItem } from '../library';
import { plainText } from '../plain-text';
import type { Entry, Feed } from './feed';
import type { OpdsSession } from './session';
import { isBook, toItem, type Dialect } from './standard';

/** "Otitle" in hex: every book, ordered by title. The entry's own title is translated. */
const BY_TITLE = '/opds/navcatalog/4f7469746c65';
const FACT_LINE = /^\s*[^<:：\n]{1,60}[:：] ?([^<\n]*)<br ?\/>/;

export const calibre: Dialect = {
  name: 'calibre',
  recognises: (root) => /^(urn:calibre:|calibre-)/.test(root.id),
  async *list(session, root) {
    const everything = root.entries.find(({ navigation }) => navigation?.pathname.endsWith(BY_TITLE))?.navigation;
    const first = everything ? await session.read(everything).catch(emptyLibrary) : root;
    if (!first) return;
    yield* books(session, first, (entry) => {
      const [, prefix, id, library] = /^(.*)\/get\/\w+\/(\d+)\/([^/]+)$/.exec(entry.acquisition!.pathname) ?? [];
      return {
        authors: entry.authors.flatMap((names) => names.split(' & ')),
        link: id && `${root.url.origin}${prefix}/#book_id=${id}&library_id=${library}&panel=book_details`,
      };
    });
  },
};

export const calibreWeb: Dialect = {
  name: 'Calibre-Web',
  recognises: (root) => root.maker.includes('/calibre-web'),
  list(session, root) {
    const isHome = /\/opds\/?$/.test(root.url.pathname);
    const start = isHome ? new URL(`${root.url.pathname.replace(/\/$/, '')}/books/letter/00`, root.url) : root;
    return books(session, start, (entry) => {
      const [, prefix, id] = /^(.*)\/opds\/download\/(\d+)\//.exec(entry.acquisition!.pathname) ?? [];
      return { year: yearOf(entry.published), link: id && `${root.url.origin}${prefix}/book/${id}` };
    });
  },
};

/** calibre answers 404 for a library with no books. */
function emptyLibrary(error: unknown): undefined {
  if (!isConnectorError(error) || error.kind !== 'not_found') throw error;
}

async function* books(
  session: OpdsSession,
  start: URL | Feed,
  particulars: (entry: Entry) => Partial<LibraryItem>,
): AsyncGenerator<LibraryItem[]> {
  for await (const { entries } of session.pages(start)) {
    yield entries.filter(isBook).map((entry) => ({ ...toItem(entry), ...factsOf(entry), ...particulars(entry) }));
  }
}

/** `RATING: ★★★`, `TAGS: a, b` and `SERIES: Name [2]`. The labels are translated, so each is known by its value. */
function factsOf({ xhtml, categories }: Entry): Pick<LibraryItem, 'subjects' | 'series' | 'description'> {
  const values: string[] = [];
  let rest = xhtml;
  for (let line = FACT_LINE.exec(rest); line; line = FACT_LINE.exec(rest)) {
    values.push(plainText(line[1]!));
    rest = rest.slice(line[0].length);
  }
  const [, name, position] = values.map((value) => /^(.+) \[(\d+(?:[.,]\d+)?)\]$/.exec(value)).find(Boolean) ?? [];
  const tags = values.find((value) => !/^[★⯨]|\]$/.test(value))?.split(', ') ?? [];
  return {
    subjects: categories.length > 0 ? categories : tags,
    series: name ? { name, position: Number(position!.replace(',', '.')) } : undefined,
    description: plainText(rest),
  };
}
