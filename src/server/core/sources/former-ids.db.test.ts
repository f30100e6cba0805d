import { expect, it } from 'vitest';
import { db } from '@/server/platform/db/client';
import { addBook, addBooks } from '@test/database/rows';
import { newReader } from '@test/own-books/reader';
import { mergeBooks } from './merge';

type Reader = Awaited<ReturnType<typeof newReader>>;

const NAME = { title: 'Salt Road', author: 'Ida Venn' };

async function pageOf(reader: Reader, id: string): Promise<string | number> {
  const { status, body } = await reader.ask('GET /api/books/[id]', { params: { id } });
  return body.book?.id ?? status;
}

it('leads from every book of a chain of merges to the last', async () => {
  const [first, second, third, last] = (await addBooks(4)).map(({ id }) => id) as [string, string, string, string];
  const ana = await newReader();
  await mergeBooks({ duplicateId: first, keptId: second });
  await mergeBooks({ duplicateId: third, keptId: last });
  await mergeBooks({ duplicateId: second, keptId: last });

  for (const id of [first, second, third]) expect(await pageOf(ana, id)).toBe(last);
  expect(await pageOf(ana, 'never-a-book')).toBe(404);
  expect((await ana.get('POST /api/shelves', { body: { bookId: first, status: 'want' } })).bookId).toBe(last);
  expect((await db().book.findUniqueOrThrow({ where: { id: last } })).editedFields).not.toContain('former_ids');
});

it('keeps a hidden book hidden, by its old address too', async () => {
  const [duplicate, kept] = [await addBook(), await addBook({ hidden: true })];
  await mergeBooks({ duplicateId: duplicate.id, keptId: kept.id });
  expect(await pageOf(await newReader(), duplicate.id)).toBe(404);
});

it('leads from an own book to the catalogue’s, for those who could see it', async () => {
  const [ana, ben, stranger] = [await newReader(), await newReader(), await newReader()];
  const admin = await newReader({ isAdmin: true });
  const id = await ana.add(NAME.title, NAME.author);
  await ana.get('POST /api/requests', { body: { bookId: id } });
  const params = { code: (await ana.get('POST /api/dates', { body: {} })).code };
  await ben.get('POST /api/dates/[code]/join', { params, body: {} });
  await ana.get('POST /api/dates/[code]/nominations', { params, body: { bookId: id } });
  const pages = () => Promise.all([ana, ben, admin, stranger].map((reader) => pageOf(reader, id)));
  expect(await pages()).toEqual([id, id, id, 404]);

  const gained = await addBook(NAME);
  await ana.shelves();
  expect(await pages()).toEqual([gained.id, gained.id, gained.id, 404]);

  const kept = await addBook();
  await mergeBooks({ duplicateId: gained.id, keptId: kept.id });
  expect(await pages()).toEqual([kept.id, kept.id, kept.id, 404]);
});

it('leads on from an own book whose entry was joined to another', async () => {
  const ana = await newReader();
  const id = await ana.add(NAME.title, NAME.author);
  const { id: bookId } = await addBook(NAME);
  await db().shelfEntry.create({
    data: { readerId: ana.id, bookId, title: 'Sea Lane', author: 'Ida Venn', status: 'want' },
  });
  expect(await ana.shelves()).toHaveLength(1);
  expect(await pageOf(ana, id)).toBe(bookId);
});
