/** calibre's own server, which writes lines of facts above a description. */
import { positionOf, type LibraryItem } from '../library';
import { plainText } from '../plain-text';
import type { Entry } from './feed';
import { isBook, noneIfMissing, toItem, type Dialect } from './standard';

/** "Otitle" in hex: every book, ordered by title. The entry's own title is translated. */
const BY_TITLE = '/opds/navcatalog/4f7469746c65';
const LABEL = /^\s*[^<:：\s][^<:：\n]{0,100}[:：]/;
const TAG = /<(\/?)([a-z][^<>]*)>/gi;
const MAX_FACTS = 200;

export const calibre: Dialect = {
  name: 'calibre',
  recognises: (root) => /^(urn:calibre:|calibre-)/.test(root.id),
  async *list(session, root) {
    const everything = root.entries.find(({ navigation }) => navigation?.pathname.endsWith(BY_TITLE))?.navigation;
    // It answers 404 for a library with no books.
    const first = everything ? await session.read(everything).catch(noneIfMissing) : root;
    if (!first) return;
    for await (const { entries } of session.pages(first)) {
      yield entries.filter(isBook).map((entry) => {
        const [, prefix, id, library] = /^(.*)\/get\/\w+\/(\d+)\/([^/]+)$/.exec(entry.acquisition!.pathname) ?? [];
        return {
          ...toItem(entry),
          ...factsOf(entry),
          authors: entry.authors.flatMap((names) => names.split(' & ')),
          link: id && `${root.url.origin}${prefix}/#book_id=${id}&library_id=${library}&panel=book_details`,
        };
      });
    }
  },
};

/**
 * `RATING: ★★★`, `TAGS: a, b`, `SERIES: Name [2]` and then custom columns. The labels are translated, so each is known
 * by its value.
 */
function factsOf({ xhtml }: Entry): Pick<LibraryItem, 'subjects' | 'series' | 'description'> {
  const values: string[] = [];
  let rest = xhtml;
  for (let fact = firstFact(rest); fact && values.length < MAX_FACTS; fact = firstFact(rest)) {
    values.push(fact.value.includes('<') ? '' : plainText(fact.value));
    rest = fact.rest;
  }
  const [, name, position] = values.map((value) => /^(.+) \[([\d.,]+)\]$/.exec(value)).find(Boolean) ?? [];
  return {
    subjects: values.find((value) => value && !/^[★⯨]|\]$/.test(value))?.split(', ') ?? [],
    series: name ? { name, position: positionOf(position) } : undefined,
    description: plainText(rest),
  };
}

/** A fact ends at a line break that is inside no element, since a custom column may hold paragraphs of its own. */
function firstFact(xhtml: string): { value: string; rest: string } | undefined {
  const label = LABEL.exec(xhtml)?.[0];
  if (!label) return undefined;
  let depth = 0;
  for (const { 0: tag, 1: closes, 2: inside, index } of xhtml.matchAll(TAG)) {
    if (depth === 0 && /^br ?\/$/.test(inside!)) {
      return { value: xhtml.slice(label.length, index), rest: xhtml.slice(index + tag.length) };
    }
    if (!inside!.endsWith('/')) depth += closes ? -1 : 1;
  }
}
