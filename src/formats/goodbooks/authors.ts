/** Tells a book's authors from the rest of those whom Goodreads credits. */
import type { SourceBook } from '@/contracts/book';
import { likelyCoAuthors } from '../catalogue/co-authors';
import type { Details } from './details';

const AUTHOR = /^(|writer|author|co-?author|with|author.{1,6}s true name)$/i;
const PEN_NAME = /^(pseudonym|pen name|alias)$/i;
const CONTRIBUTOR_ROLE = /transl|illustr|artist|narrat|read|introd/i;

/** Those who are credited anywhere as a translator, an illustrator or the like, and never lead a book. */
export function contributorsAmong(books: Iterable<Details>): Set<string> {
  const all = [...books];
  const contributors = new Set(
    all.flatMap(({ credits }) => credits.filter(({ role }) => CONTRIBUTOR_ROLE.test(role)).map(({ name }) => name)),
  );
  for (const { credits } of all) contributors.delete(credits[0]?.name ?? '');
  return contributors;
}

export function otherAuthors(
  [first, ...rest]: Details['credits'],
  tags: string[],
  contributors: Set<string>,
): Pick<SourceBook, 'coAuthors' | 'realNames'> {
  // An author is often listed a second time, in their own script.
  const names = rest
    .filter(({ name, role }) => AUTHOR.test(role) && /[a-z]/i.test(name) && !contributors.has(name))
    .map(({ name }) => name);
  if (!first) return {};
  return PEN_NAME.test(first.role) ? { coAuthors: [], realNames: names } : { coAuthors: likelyCoAuthors(names, tags) };
}
