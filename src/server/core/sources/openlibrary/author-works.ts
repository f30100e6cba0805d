/** Which works on an author's list are worth a place in the catalogue. */
import type { SourceBook } from '@/contracts/book';
import { authorKey, foldText } from '@/contracts/identity';
import type { SearchDocument } from '@/formats/openlibrary/records';
import { seemsSequel } from '@/formats/openlibrary/sequels';
import { isSpinOff } from '@/formats/openlibrary/spin-offs';
import { WorkIndex } from '@/server/core/catalogue/matching/work-index';
import { asBookBy, recogniseByName, spellingsOf } from './recognise';

const MOST_WORKS = 20;

export interface Author {
  name: string;
  /** Open Library's, if one of their books has been found there. */
  key?: string;
  /** Of their books that the reader has. */
  titles: string[];
  /** The name is spelt as the catalogue spells it. */
  isInCatalogue: boolean;
}

/** `documents` come most read first, and so does the result. */
export function worksBy(author: Author, documents: SearchDocument[]): SourceBook[] {
  const named = documents.filter((document) => spellingsOf(author.name, document).length > 0);
  // Of two people with one name, theirs is the one who wrote a book that the reader has.
  const key =
    author.key ??
    author.titles.map((title) => recogniseByName({ title, authors: [author.name] }, named)?.authorKey).find(Boolean) ??
    named[0]?.author_key[0];
  const theirs = named.filter(({ author_key }) => author_key[0] === key);
  // An unread record beside read ones, or a foreign one among English ones, is mostly a stray edition of another.
  const isRead = ({ readinglog_count }: SearchDocument): boolean => Boolean(readinglog_count);
  const isForeign = ({ language }: SearchDocument): boolean => language.length > 0 && !language.includes('eng');
  const writesInEnglish = theirs.filter(isForeign).length * 2 <= theirs.length;
  const likely = theirs.filter((one) => (isRead(one) || !theirs.some(isRead)) && !(writesInEnglish && isForeign(one)));

  const seen = new WorkIndex();
  const books: SourceBook[] = [];
  for (const document of likely) {
    const book = asBookBy(author.name, document)!;
    if (book.isCollection || isSpinOff(document) || isSpinOff({ ...document, title: book.title })) continue;
    // With no place in a series, it would be dealt to someone who never began it.
    if (book.series?.position == null && seemsSequel({ ...document, title: book.title }, theirs)) continue;
    if (seen.match({ title: book.title, series: book.series, authors: [book.author] })) continue;
    seen.add({ ...book, id: book.key });
    books.push({ ...book, author: spellingFor(author, spellingsOf(author.name, document)) });
  }
  return books.slice(0, MOST_WORKS);
}

/** The deck knows an author by one spelling, so the reader's is used, unless it would put their words in the catalogue. */
function spellingFor({ name, isInCatalogue }: Author, spellings: string[]): string {
  const words = new Set(spellings.flatMap((spelling) => foldText(spelling).split(' ')));
  const addsOnlyInitials = foldText(name)
    .split(' ')
    .every((word) => words.has(word) || word.length === 1);
  if (isInCatalogue) return name;
  return (
    spellings.find((spelling) => authorKey(spelling) === authorKey(name)) ?? (addsOnlyInitials ? name : spellings[0]!)
  );
}
