/** Each reader has an own book to themselves. One who meets another's, in a book date, shelves a copy of it. */
import { createHash } from 'node:crypto';
import type { Alias, Book, CatalogueBook } from '@/contracts/book';
import { workKey } from '@/contracts/identity';
import { entryIdIn, isOwnBookId, ownBookId } from '@/contracts/own-books';
import { ownBooksOf, readOwnRows } from '@/server/core/catalogue/own-books';
import { visibleBook } from '@/server/core/catalogue/visible';
import { db } from '@/server/platform/db/client';

/** The id of the reader's own book of this title and author, however they are spelt. */
export async function ownBookNamed(
  readerId: string,
  name: Alias & Partial<Pick<Book, 'series'>>,
): Promise<string | undefined> {
  const key = workKey(name);
  // The volumes of a comic may all have one title.
  const isOtherVolume = ({ series }: Book): boolean =>
    Math.abs((series?.position ?? NaN) - (name.series?.position ?? NaN)) > 0;
  return (await ownBooksOf(readerId)).books.find((book) => workKey(book) === key && !isOtherVolume(book))?.id;
}

/** The id by which this reader has a book on their shelves, or would have it. */
export async function bookIdFor(readerId: string, bookId: string): Promise<string> {
  if (!isOwnBookId(bookId)) return bookId;
  const copyId = createHash('sha256').update(`${readerId}/${bookId}`).digest('hex').slice(0, 32);
  const where = { readerId, id: { in: [entryIdIn(bookId), copyId] } };
  const shelved = await db().shelfEntry.findFirst({ where, select: { id: true } });
  if (shelved) return ownBookId(shelved.id);
  const [book] = await readOwnRows([bookId]);
  const namesake = book && (await ownBookNamed(readerId, book));
  if (namesake) return namesake;
  return (await db().book.count({ where: { id: bookId, ownerId: readerId } })) > 0 ? bookId : ownBookId(copyId);
}

/** A book as this reader has it: the catalogue's, their own, or their copy of another's if they have one. */
export async function bookAsHad(readerId: string, id: string): Promise<CatalogueBook | undefined> {
  const book = await visibleBook({ readerId }, id);
  const hadId = book && (await bookIdFor(readerId, book.id));
  return hadId && hadId !== book.id ? visibleBook({ readerId }, hadId) : book;
}
