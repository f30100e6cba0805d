import type { BookRequest } from '@/contracts/requests';
import { getCatalogue, toBook } from '../catalogue/snapshot';
import { db } from '../db/client';
import type { Prisma } from '../db/generated/client';

export async function isSolo(): Promise<boolean> {
  return (await db().reader.count({ take: 2 })) < 2;
}

/** Newest first. */
export async function listRequests(where: Prisma.RequestWhereInput): Promise<BookRequest[]> {
  const rows = await db().request.findMany({
    where,
    include: { reader: { select: { id: true, name: true } } },
    orderBy: [{ createdAt: 'desc' }, { id: 'asc' }],
  });
  const { byId } = await getCatalogue();
  const solo = await isSolo();
  return rows.flatMap(({ id, bookId, reader, status, note, isNews, createdAt, decidedAt }) => {
    const book = byId.get(bookId);
    if (!book) return [];
    return {
      id,
      bookId,
      title: book.title,
      author: book.author,
      book: toBook(book),
      reader,
      status,
      note,
      isNews,
      isSolo: solo,
      createdAt: createdAt.toISOString(),
      decidedAt: decidedAt?.toISOString() ?? null,
    };
  });
}
