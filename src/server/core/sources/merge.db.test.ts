import { expect, it } from 'vitest';
import { getCatalogue } from '@/server/core/catalogue/snapshot';
import { LISTING_BOOKS, POINTING_AT_BOOKS } from '@/server/core/shelves/move-to-book';
import { loadDeck } from '@/server/features/deck/load-deck';
import { swipeCard } from '@/server/features/deck/swipe';
import { undoSwipe } from '@/server/features/deck/undo';
import { db } from '@/server/platform/db/client';
import { addBook, addBooks, addReader } from '@test/database/rows';
import { loadSource } from './loading/load-source';
import { mergeBooks } from './merge';

it('knows every foreign key to books', async () => {
  const keys = await db().$queryRaw<{ name: string }[]>`
    SELECT conrelid::regclass::text || '.' || attname::text AS name
    FROM pg_constraint JOIN pg_attribute ON attrelid = conrelid AND attnum = ANY(conkey)
    WHERE contype = 'f' AND confrelid = 'books'::regclass`;
  expect(keys.map(({ name }) => name).sort()).toEqual(
    Object.keys(POINTING_AT_BOOKS)
      .map((table) => `${table}.book_id`)
      .sort(),
  );
});

it('has a rule wherever two rows could clash', async () => {
  const tables = await db().$queryRaw<{ name: string }[]>`
    SELECT indrelid::regclass::text AS name FROM pg_index JOIN pg_attribute ON attrelid = indrelid AND attnum = ANY(indkey)
    WHERE indisunique AND attname = 'book_id'`;
  expect(tables.filter(({ name }) => !POINTING_AT_BOOKS[name]?.length)).toEqual([]);
});

it('knows every list of book ids', async () => {
  const lists = await db().$queryRaw<{ name: string }[]>`
    SELECT table_name || '.' || column_name AS name FROM information_schema.columns
    WHERE table_schema = 'public' AND data_type = 'ARRAY' AND column_name ~ 'book_ids|winner_ids|read_alike|because_of'`;
  expect(lists.map(({ name }) => name).sort()).toEqual(LISTING_BOOKS.toSorted());
});

it('moves swipes, shelves, requests and favourites, and undo still works', async () => {
  const [duplicate, kept, other] = await addBooks(3);
  const { id: readerId } = await addReader();
  const card = (await loadDeck(readerId)).recommendations.find(({ bookId }) => bookId === duplicate!.id)!;
  await swipeCard(readerId, { recommendationId: card.id, action: 'right' });
  const fan = await addReader();
  const favoriteBookIds = [duplicate!.id, other!.id, kept!.id];
  await db().preferences.upsert({
    where: { readerId: fan.id },
    create: { readerId: fan.id, favoriteBookIds },
    update: { favoriteBookIds },
  });

  await mergeBooks({ duplicateId: duplicate!.id, keptId: kept!.id });

  const onKept = [{ bookId: kept!.id }];
  expect(await db().swipe.findMany()).toMatchObject(onKept);
  expect(await db().shelfEntry.findMany()).toMatchObject(onKept);
  expect(await db().request.findMany()).toMatchObject(onKept);
  expect(await db().preferences.findUnique({ where: { readerId: fan.id } })).toMatchObject({
    favoriteBookIds: [kept!.id, other!.id],
  });
  expect((await loadDeck(readerId)).recommendations.map(({ bookId }) => bookId)).toEqual([other!.id]);
  expect((await undoSwipe(readerId, {})).recommendation.bookId).toBe(kept!.id);
  expect(await db().shelfEntry.count()).toBe(0);
});

it('makes one entry of a reader’s two, losing no stars or words', async () => {
  const [duplicate, kept] = [await addBook(), await addBook()];
  const entry = { readerId: (await addReader()).id, title: 'Salt Road', author: 'Ida Venn' };
  await db().shelfEntry.create({ data: { ...entry, bookId: duplicate.id, status: 'read', review: 'Good.' } });
  await db().shelfEntry.create({ data: { ...entry, bookId: kept.id, status: 'want', rating: 4 } });
  await mergeBooks({ duplicateId: duplicate.id, keptId: kept.id });
  expect(await db().shelfEntry.findMany()).toMatchObject([
    { bookId: kept.id, status: 'read', rating: 4, review: 'Good.' },
  ]);
});

it('leaves a date one card, with its win and one vote for each member', async () => {
  const [duplicate, kept] = [await addBook(), await addBook()];
  const { id: clubId } = await db().club.create({ data: { name: 'Club', hostId: (await addReader()).id } });
  const { id: dateId } = await db().bookDate.create({ data: { code: 'code', name: 'Club', clubId } });
  await db().clubBook.create({ data: { clubId, dateId, bookId: duplicate.id } });
  const won = await db().dateCard.create({ data: { dateId, bookId: duplicate.id, isWinner: true } });
  const twin = await db().dateCard.create({ data: { dateId, bookId: kept.id } });
  for (const [name, cards] of Object.entries({ Ada: [won, twin], Ben: [twin] })) {
    const member = await db().clubMember.create({ data: { clubId, name, readerId: (await addReader()).id } });
    const { id: memberId } = await db().dateMember.create({ data: { dateId, clubMemberId: member.id } });
    await db().dateVote.createMany({ data: cards.map(({ id: cardId }) => ({ memberId, cardId, action: 'right' })) });
  }
  await mergeBooks({ duplicateId: duplicate.id, keptId: kept.id });
  expect(await db().dateCard.findMany()).toMatchObject([{ id: won.id, bookId: kept.id, isWinner: true }]);
  expect(await db().clubBook.findMany()).toMatchObject([{ bookId: kept.id }]);
  expect([await db().dateVote.count(), await db().dateVote.count({ where: { undoneAt: null } })]).toEqual([3, 2]);
});

it('stays merged, under the kept name, when the duplicate’s source changes', async () => {
  const french = {
    key: 'fr',
    title: 'La Route du sel',
    author: 'Ida Venn',
    pages: 300,
    identifiers: { goodreads: ['7'] },
  };
  const alike = { key: 'tide', title: 'Low Tide', author: 'Ian Perl', readAlikeKeys: ['fr'] };
  const { bookIds } = await loadSource({ id: 'starter', books: [french, alike] });
  const english = await loadSource({ id: 'goodbooks', books: [{ key: 'en', title: 'Salt Road', author: 'Ida Venn' }] });
  const keptId = english.bookIds.get('en')!;

  await mergeBooks({ duplicateId: bookIds.get('fr')!, keptId });
  expect((await getCatalogue()).byId.get(bookIds.get('tide')!)?.readAlikeIds).toEqual([keptId]);
  await loadSource({ id: 'starter', books: [{ ...french, year: 2019 }, alike] });

  const { books, byId } = await getCatalogue();
  expect(books).toHaveLength(2);
  expect(byId.get(keptId)).toMatchObject({
    title: 'Salt Road',
    pages: 300,
    year: 2019,
    identifiers: { goodreads: ['7'] },
  });
});

it('refuses a book that is gone, or the same book twice', async () => {
  const { id } = await addBook();
  await expect(mergeBooks({ duplicateId: id, keptId: 'gone' })).rejects.toMatchObject({ status: 404 });
  await expect(mergeBooks({ duplicateId: id, keptId: id })).rejects.toMatchObject({ status: 400 });
  expect(await db().book.count()).toBe(1);
});
