import { beforeEach, expect, it } from 'vitest';
import { GET as deckRoute } from '@/app/api/bookdate/recommendations/route';
import { getCatalogue } from '@/server/core/catalogue/snapshot';
import { changeLeaning } from '@/server/features/taste/taste';
import { callRoute } from '@test/call-route';
import { runQueued } from '@test/database/jobs';
import { addBook, addBooks, addReader } from '@test/database/rows';
import type { FakeWork } from '@test/fake-openlibrary';
import { connectOpenLibrary, enrichAll, importRows, isbn, progressOf, waysAsked } from '@test/openlibrary';
import { likedAuthors } from './authors';
import { enrichBatch, enrichmentJob } from './enrichment';

const LIKED = { title: 'Salt Road', author: 'Ida Venn', rating: 5 };

let id: string;
let token: string;
beforeEach(async () => {
  ({ id, token } = await addReader());
});

const byVenn = (...works: (string | Partial<FakeWork>)[]): FakeWork[] =>
  works.map((work, at) => ({
    id: at + 1,
    title: typeof work === 'string' ? work : '',
    author: 'Ida Venn',
    readers: 100 - at,
    ...(typeof work === 'object' && work),
  }));
const titles = async (): Promise<string[]> => (await getCatalogue()).books.map(({ title }) => title).sort();

it('adds a liked author’s other works in one request, without spin-offs, strays or the reader’s own book', async () => {
  const library = await connectOpenLibrary(
    byVenn(
      { title: 'Salt Road', editions: [{ isbn_13: [isbn(1)] }] },
      { title: 'Low Tide', description: 'The sea goes out.', series: { name: 'Tides', position: '2' } },
      'Low tide: a novel',
      'Summary of Salt Road',
      'Ida Venn Boxed Set',
      'The Salt Road Colouring Book',
      'Reef, Vol. 4',
      { title: 'High Water', description: 'The gripping sequel to Low Tide.' },
      { title: 'Tides', series: { name: 'Tides', position: '1-3' } },
      { title: 'Understanding Venn', author: 'Ian Perl', coAuthors: ['Ida Venn'] },
      { title: 'Marea baja', languages: ['spa'] },
      { title: 'Salt Raod', readers: 0 },
      { title: 'Tax Law', authorId: 9, readers: 5000 },
    ),
  );
  await importRows(token, [{ ...LIKED, isbn: isbn(1) }]);
  await enrichAll();
  expect((await getCatalogue()).books).toMatchObject([
    { title: 'Low Tide', description: 'The sea goes out.', series: { name: 'Tides', position: 2 } },
  ]);
  expect(waysAsked(library)).toEqual(['isbn', 'author_key']);
});

it('tells namesakes apart by the reader’s books when it has only a name', async () => {
  await connectOpenLibrary(byVenn({ title: 'Tax Law', authorId: 9 }, 'Salt Road', 'Low Tide'));
  await importRows(token, [LIKED]);
  await enrichAll();
  expect(await titles()).toEqual(['Low Tide']);
});

it('asks once for two readers, unless the first one’s own book was held back', async () => {
  const library = await connectOpenLibrary(byVenn('Salt Road', 'Low Tide'));
  await importRows(token, [LIKED]);
  await enrichAll();
  await addBook({ title: 'Reef', author: 'Ida Venn' });
  for (const reader of [await addReader(), await addReader()]) {
    await importRows(reader.token, [{ ...LIKED, title: 'Reef' }]);
    await enrichAll();
  }
  expect(await titles()).toEqual(['Low Tide', 'Reef', 'Salt Road']);
  expect(library.requests).toHaveLength(2);
});

it('knows a work in another language by its English edition', async () => {
  const abroad = (title: string, english: string) => ({
    title,
    author: 'Ида Венн',
    otherSpellings: ['Ida Venn'],
    languages: ['rus', 'eng'],
    editions: [{ title: english, languages: [{ key: '/languages/eng' }] }],
  });
  await connectOpenLibrary(byVenn(abroad('Соляной путь', 'Salt Road'), abroad('Отлив', 'Low Tide')));
  await addBook({ title: 'Salt Road', author: 'Ida Venn' });
  await importRows(token, [LIKED]);
  await enrichAll();
  expect(await titles()).toEqual(['Low Tide', 'Salt Road']);
  expect((await getCatalogue()).books.map(({ author }) => author)).toEqual(['Ida Venn', 'Ida Venn']);
});

it('takes the 40 most liked, and neither the disliked nor the merely wanted', async () => {
  await connectOpenLibrary([]);
  const authors = Array.from({ length: 45 }, (_, n) => `Writer ${n}`);
  await importRows(token, [
    ...authors.map((author) => ({ ...LIKED, title: `By ${author}`, author })),
    ...['Reef', 'Moor'].flatMap((title) => [
      { title, author: 'Zed Loved', rating: 5 },
      { title, author: 'Al Loathed', rating: 1 },
      { title, author: 'Al Wanted', shelf: 'to-read' as const },
    ]),
  ]);
  expect((await progressOf(token)).authors).toEqual({ done: 0, total: 40 });
  const { due } = await likedAuthors(id);
  expect(due.filter((name) => !authors.includes(name))).toEqual(['Zed Loved']);
});

it('makes “More” work for an author whom the catalogue lacks, however the reader spells them', async () => {
  await connectOpenLibrary(byVenn({ title: 'Low Tide', author: 'Ida M. Venn' }));
  await addBooks(30, () => ({ popularity: 0.5 }));
  await changeLeaning(id, { facet: 'author:Ida Venn', leaning: 'more' });
  expect(await runQueued(enrichmentJob)).toEqual([]);
  const { recommendations } = (await callRoute(deckRoute, { token })).body;
  expect(recommendations[0]).toMatchObject({ title: 'Low Tide', author: 'Ida Venn' });
});

it('keeps what it has when an author fails, and steps over them', async () => {
  const library = await connectOpenLibrary(byVenn('Low Tide'));
  await importRows(token, [{ ...LIKED, author: 'Al Cursed' }, LIKED]);
  library.answerNext({ status: 500 });
  expect(await enrichBatch()).toBe(false);
  await enrichAll();
  expect(await titles()).toEqual(['Low Tide']);
  expect(library.requests.map(({ query }) => query.get('author'))).toEqual(['Al Cursed', 'Ida Venn']);
});
