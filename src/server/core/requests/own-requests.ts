/** What a reader does with their requests away from the deck. */
import type { CatalogueBook } from '@/contracts/book';
import { Refusal } from '@/contracts/errors';
import type { BookLink, BookRequest, WaysToGet } from '@/contracts/requests';
import { getCatalogue } from '@/server/core/catalogue/snapshot';
import { visibleBook } from '@/server/core/catalogue/visible';
import { bookIdFor } from '@/server/core/reader/own-copy';
import { requireSuitableAge } from '@/server/core/reader/age';
import { lockReader } from '@/server/core/reader/lock';
import { readPreferences } from '@/server/core/reader/preferences';
import { db, transaction } from '@/server/platform/db/client';
import { linksFor, linkTemplates, translationFor } from './links';
import { isSolo, listRequests } from './list';
import { requestQuota } from './quota';
import { cancelNotice, removeRequest } from './write';

export const noSuchRequest = (): Refusal => new Refusal(404, 'unknown_request', 'There is no such request.');

export async function findBook(readerId: string, id: string): Promise<CatalogueBook> {
  const book = await visibleBook({ readerId }, id);
  if (!book) throw new Refusal(404, 'unknown_book', 'There is no such book.');
  await requireSuitableAge(readerId, book);
  return book;
}

export async function waysToGet(readerId: string, bookId: string): Promise<WaysToGet> {
  const book = await findBook(readerId, bookId);
  const [request = null] = await listRequests({ readerId, bookId: await bookIdFor(readerId, book.id) });
  const quota = await requestQuota(readerId);
  const otherTitle = translationFor(book, (await readPreferences(readerId)).rules.languages);
  return {
    request,
    isSolo: await isSolo(),
    requestsLeft: quota?.left ?? null,
    library: book.libraryCopy?.library ?? null,
    isPaused: quota?.limit === 0,
    otherTitle,
    links: linksFor(book, await linkTemplates.get(), otherTitle),
  };
}

/** A reader alone finds the book themselves, so they get every link. Others get the library's copy, once there is one. */
export async function listOwnRequests(readerId: string): Promise<(BookRequest & { links: BookLink[] })[]> {
  const templates = await linkTemplates.get();
  const { languages } = (await readPreferences(readerId)).rules;
  const { byId } = await getCatalogue();
  return (await listRequests({ readerId })).map((request) => ({
    ...request,
    links: linksFor(
      request.book,
      request.isSolo ? templates : [],
      translationFor(byId.get(request.book.id), languages),
    ),
  }));
}

/** The book stays on its shelf. Resolves to a sentence about anything that could not be taken back. */
export function cancelRequest(readerId: string, id: string): Promise<string | null> {
  return transaction(async () => {
    await lockReader(readerId);
    const request = await db().request.findFirst({ where: { id, readerId } });
    if (!request) throw noSuchRequest();
    return cancelNotice(await removeRequest({ readerId, bookId: request.bookId }));
  });
}
