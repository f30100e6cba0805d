/** Any OPDS catalogue, read as the specification has it. */
import { isConnectorError } from '../../connector-error';
import { yearOf, type LibraryItem } from '../library';
import type { Entry, Feed } from './feed';
import type { OpdsSession } from './session';

const MAX_DEPTH = 5;
const ALL_BOOKS = /^(all|all (books|titles|publications)|(by )?titles?)$/i;

/** How one kind of server lays out and describes its books. */
export interface Dialect {
  name: string;
  recognises(root: Feed): boolean;
  /** A glance wants only the first title, so it skips whatever takes long. */
  list(session: OpdsSession, root: Feed, isGlance?: boolean): AsyncGenerator<LibraryItem[]>;
}

export const standard: Dialect = {
  name: 'an OPDS catalogue',
  recognises: () => true,
  async *list(session, root) {
    const visited = new Set([root.url.href]);
    const isNew = (url: URL): boolean => session.isOwn(url) && visited.size < visited.add(url.href).size;

    async function* walk(start: URL | Feed, depth: number): AsyncGenerator<LibraryItem[]> {
      for await (const { entries } of session.pages(start)) {
        yield entries.filter(isBook).map(toItem);
        for (const { navigation } of depth < MAX_DEPTH ? entries.filter((entry) => !isBook(entry)) : []) {
          if (navigation && isNew(navigation)) yield* walk(navigation, depth + 1);
        }
      }
    }

    const shortcut =
      root.everything ?? root.entries.find((entry) => !isBook(entry) && ALL_BOOKS.test(entry.title))?.navigation;
    yield* walk(shortcut && isNew(shortcut) ? shortcut : root, 0);
  },
};

export function isBook(entry: Entry): boolean {
  return entry.acquisition !== undefined;
}

export function toItem(entry: Entry): LibraryItem {
  return {
    key: entry.id || `${entry.title}/${entry.authors.join()}`,
    title: entry.title,
    authors: entry.authors,
    subjects: entry.categories,
    year: yearOf(entry.issued),
    language: entry.language,
    description: entry.description,
    series: entry.series,
    isbn: [...entry.identifiers, entry.id].find((identifier) => /^(urn:)?isbn:|^97[89][\d-]{10,14}$/i.test(identifier)),
    link: entry.webPage?.href,
    cover: entry.cover?.href,
  };
}

/** For a feed whose 404 means only that it has nothing to list. */
export function noneIfMissing(error: unknown): undefined {
  if (!isConnectorError(error) || error.kind !== 'not_found') throw error;
}
