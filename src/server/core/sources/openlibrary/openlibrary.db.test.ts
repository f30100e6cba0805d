import { beforeEach, describe, expect, it } from 'vitest';
import { GET, POST } from '@/app/api/openlibrary/works/route';
import { changeLookups } from '@/server/core/catalogue/lookups';
import { getCatalogue } from '@/server/core/catalogue/snapshot';
import { callRoute } from '@test/call-route';
import { addReader } from '@test/database/rows';
import type { FakeWork } from '@test/fake-openlibrary';
import type { FakeAnswer, FakeServer } from '@test/fake-server';
import { connectOpenLibrary, importRows } from '@test/openlibrary';
import { search } from './client';
import { enrichBatch } from './enrichment';
import { addVerifiedBook } from './find-work';

const WORKS: FakeWork[] = [
  {
    id: 1,
    title: 'Salt Road',
    author: 'Ida Venn',
    year: 2019,
    readers: 50,
    coverId: 42,
    subjects: ['Fiction, fantasy, epic'],
    description: 'A **long** walk.',
  },
  { id: 2, title: 'Salt Road', author: 'Ida Venn', mergedInto: 1 },
  { id: 3, title: 'Summary of Low Tide', author: 'Ian Perl' },
  { id: 4, title: 'Low Tide', author: 'Mira Voss', description: 'Another book altogether.' },
  { id: 6, title: 'It', author: 'Ana Reyes' },
];

let library: FakeServer;
let token: string;
beforeEach(async () => {
  library = await connectOpenLibrary(WORKS);
  ({ token } = await addReader());
});

const find = (q: string) => callRoute(GET, { token, query: { q } });

it('sends nothing while it is off', async () => {
  await changeLookups({ openLibrary: false });
  await importRows(token, [{ title: 'Salt Road', author: 'Ida Venn', goodreads: 1, rating: 5 }]);
  expect((await find('salt')).body.code).toBe('openlibrary_off');
  expect(await enrichBatch()).toBe(false);
  expect(library.requests).toEqual([]);
});

it('spaces its requests, and says who is calling', async () => {
  const started = performance.now();
  await Promise.all(['salt', 'tide', 'it'].map((q) => search({ q })));
  expect(library.requests[2]!.at - started).toBeGreaterThan(2 * 333);
  expect(library.requests[0]!.headers['user-agent']).toBe('BookDate/1.0 (admin@example.org)');
});

describe('search', () => {
  it('offers a work once, adds it with one call, and then offers it no more', async () => {
    expect((await find('salt')).body.works).toMatchObject([{ key: 'OL1W', title: 'Salt Road' }]);
    const added = await callRoute(POST, { token, body: { q: 'salt', key: 'OL1W' } });
    expect(added.body).toMatchObject({
      year: 2019,
      language: 'en',
      description: 'A long walk.',
      tags: ['fantasy', 'epic-fantasy'],
      coverUrl: `/api/covers/${added.body.id}`,
      identifiers: { openlibrary: ['OL1W'] },
    });
    expect((await find('Salt')).body.works).toEqual([]);
    expect(library.requests.map(({ path }) => path)).toEqual(['/search.json']);
  });

  it('finds a title too short for a free search', async () => {
    expect((await find('It')).body.works).toMatchObject([{ title: 'It' }]);
  });

  it.each<[FakeAnswer, string]>([
    [{ status: 503 }, 'a fault of its own'],
    [{ body: '<html>' }, 'other than JSON'],
    ['drop', 'could not be reached'],
  ])('explains a fault, and does not remember it (%j)', async (answer, words) => {
    library.answerNext(answer);
    expect(await find('salt')).toMatchObject({ status: 424, body: { error: expect.stringContaining(words) } });
    expect((await find('salt')).status).toBe(200);
  });

  it('rests after a 429', async () => {
    library.answerNext({ status: 429, json: { status: 429, message: 'Too many' } });
    expect([(await find('salt')).status, (await find('tide')).status]).toEqual([429, 429]);
    expect(library.requests).toHaveLength(1);
  });
});

it('verifies a named book by both title and author', async () => {
  expect(await addVerifiedBook({ title: 'Low Tide', author: 'Ian Perl' })).toBeNull();
  const id = await addVerifiedBook({ title: 'Low Tide', author: 'Mira Voss' });
  expect((await getCatalogue()).books).toMatchObject([{ id, description: 'Another book altogether.' }]);
});
