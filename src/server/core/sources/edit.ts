import type { CatalogueBook } from '@/contracts/book';
import type { AdminBook, AdminBookQuery, BookEdit } from '@/contracts/catalogue';
import { Refusal } from '@/contracts/errors';
import { creditOf } from '@/server/core/catalogue/credits';
import { toFullBook } from '@/server/core/catalogue/present';
import { searchCatalogue } from '@/server/core/catalogue/search/search';
import { getCatalogue } from '@/server/core/catalogue/snapshot';
import { db } from '@/server/platform/db/client';
import { DbNull } from '@/server/platform/db/prisma';
import { inKnownWords } from './edit-words';
import { combine } from './loading/combine';
import { REQUEST_PATIENCE, withLease } from './loading/lease';
import { readRecords, updateBooks } from './loading/statements';

export function noSuchBook(): Refusal {
  return new Refusal(404, 'no_such_book', 'That book is no longer in the catalogue.');
}

export async function findAdminBooks({ show, ...query }: AdminBookQuery): Promise<AdminBook[]> {
  return withProvenance(await searchCatalogue(query, (book) => show === 'all' || book.hidden));
}

export async function adminBook(id: string): Promise<AdminBook> {
  const book = (await getCatalogue()).byId.get(id);
  if (!book) throw noSuchBook();
  return (await withProvenance([book]))[0]!;
}

/** A trigger notes which fields change, here or in Prisma Studio, and loads leave those alone from then on. */
export async function editBook(id: string, given: BookEdit): Promise<AdminBook> {
  const book = (await getCatalogue()).byId.get(id);
  if (!book) throw noSuchBook();
  const { contentNotes, ...edit } = inKnownWords(given, book);
  await db().book.updateMany({
    where: { id },
    data: { ...edit, contentNotes: contentNotes === null ? DbNull : contentNotes },
  });
  return adminBook(id);
}

/** Goes back to what the book's sources say. A hidden book stays hidden. */
export async function revertBook(id: string): Promise<AdminBook> {
  await withLease(REQUEST_PATIENCE, (lease) =>
    lease.publish(async () => {
      const records = await readRecords([id]);
      if (records.length === 0) return;
      await db()
        .$executeRaw`UPDATE books SET edited_fields = CASE WHEN hidden THEN '{hidden}' ELSE '{}' END::text[] WHERE id = ${id}`;
      await updateBooks([{ id, ...combine(records) }], lease.loadId);
    }),
  );
  return adminBook(id);
}

async function withProvenance(books: CatalogueBook[]): Promise<AdminBook[]> {
  const rows = await db().book.findMany({
    where: { id: { in: books.map(({ id }) => id) } },
    select: { id: true, editedFields: true, records: { select: { source: true }, orderBy: { source: 'desc' } } },
  });
  return books.map((book) => {
    const { editedFields = [], records = [] } = rows.find(({ id }) => id === book.id) ?? {};
    const sources = records.length > 0 ? records.map(({ source }) => source) : [book.source];
    return {
      ...toFullBook(book),
      hidden: book.hidden,
      isCollection: book.isCollection,
      sources: [...new Set(sources.map((source) => creditOf(source).name))],
      canRevert: records.length > 0 && editedFields.some((field) => field !== 'hidden'),
    };
  });
}
