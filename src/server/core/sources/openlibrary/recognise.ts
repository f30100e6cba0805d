/** Which of a search's works is the book that was asked for. Each function answers undefined rather than guess. */
import type { SourceBook } from '@/contracts/book';
import { toSourceBook, type SearchDocument } from '@/formats/openlibrary/records';
import { isSamePerson, namesIn } from '@/server/core/catalogue/matching/names';
import { partsOf } from '@/server/core/catalogue/matching/titles';
import { WorkIndex, type WorkQuery } from '@/server/core/catalogue/matching/work-index';

/** Two records of one work differ in length by less than this, and a volume and its omnibus by more. */
const OMNIBUS_RATIO = 1.6;

export interface Found {
  book: SourceBook;
  authorKey?: string;
  /** The title asked for is none of the work's, as with a translation. */
  isRetitled: boolean;
}

/** How the work spells this author, who must be its first. It may list them in their own script: 村上春樹. */
export function spellingsOf(author: string, { author_name, author_alternative_name }: SearchDocument): string[] {
  const people = namesIn(author);
  const isAuthor = (spelling: string): boolean =>
    namesIn(spelling).some((name) => people.some((person) => isSamePerson(name, person)));
  const [first = '', ...others] = author_name;
  if (!isAuthor(first) && others.some(isAuthor)) return [];
  return [first, ...author_alternative_name].filter(isAuthor);
}

/** The work as a book by this author, under a spelling that will match theirs. */
export function asBookBy(author: string, document: SearchDocument): SourceBook | undefined {
  const [spelling] = spellingsOf(author, document);
  return toSourceBook(spelling ? { ...document, author_name: document.author_name.with(0, spelling) } : document);
}

function candidatesOf({ authors }: WorkQuery, documents: SearchDocument[]) {
  // It often holds one work several times over, and the most read is the best kept.
  return documents
    .toSorted((a, b) => (b.readinglog_count ?? 0) - (a.readinglog_count ?? 0))
    .flatMap((document) => {
      const book = asBookBy(authors[0] ?? '', document);
      return book ? { book, authorKey: document.author_key[0], document } : [];
    });
}

/** The work with that title by that author, whatever else the search turned up. */
export function recogniseByName(wanted: WorkQuery, documents: SearchDocument[]): Found | undefined {
  const named = candidatesOf(wanted, documents).flatMap(({ book, authorKey }) =>
    [book, ...(book.aliases ?? [])].map(({ title, author }) => {
      const authors = [author, ...(book.coAuthors ?? [])];
      return { id: book.key, title, author, authors, isCollection: book.isCollection, book, authorKey };
    }),
  );
  const match = new WorkIndex(named).match({ ...wanted, identifiers: {} });
  return match ? { book: match.book, authorKey: match.authorKey, isRetitled: false } : undefined;
}

/** Of the works that carry the book's number. A made-up number can hit any work, and a real one an omnibus too. */
export function recogniseByNumber(wanted: WorkQuery, documents: SearchDocument[]): Found | undefined {
  const named = recogniseByName(wanted, documents);
  if (named) return named;

  const asked = partsOf(wanted);
  const possible = candidatesOf(wanted, documents).filter(({ book, document }) => {
    const title = partsOf(book);
    // It files adaptations, and the volumes of a manga, under one work.
    if (title.kind !== asked.kind || title.volumes !== asked.volumes || title.isCollection !== asked.isCollection)
      return false;
    return title.main === asked.main || wanted.authors.some((author) => spellingsOf(author, document).length > 0);
  });
  const fewestPages = Math.min(...possible.map(({ book }) => book.pages ?? Infinity));
  const match = possible.find(({ book }) => (book.pages ?? 0) <= fewestPages * OMNIBUS_RATIO);
  return match && { book: match.book, authorKey: match.authorKey, isRetitled: partsOf(match.book).main !== asked.main };
}
