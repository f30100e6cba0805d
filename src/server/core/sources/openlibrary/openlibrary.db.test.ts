import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { GET, POST } from '@/app/api/openlibrary/works/route';
import { changeLookups } from '@/server/core/catalogue/lookups';
import { getCatalogue } from '@/server/core/catalogue/snapshot';
import { db } from '@/server/platform/db/client';
import { callRoute } from '@test/call-route';
import { addBook, addReader } from '@test/database/rows';
import { startFakeOpenLibrary, type FakeWork } from '@test/fake-openlibrary';
import type { FakeAnswer, FakeServer } from '@test/fake-server';
import { fetchWork, search } from './client';
import { enrichBatch, enrichmentStatus } from './enrichment';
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
  library = await startFakeOpenLibrary(WORKS);
  vi.stubEnv('BOOKDATE_OPENLIBRARY_URL', library.url);
  await changeLookups({ openLibrary: true, contact: 'admin@example.org' });
  ({ token } = await addReader());
});
afterEach(async () => {
  vi.unstubAllEnvs();
  await library.close();
});

const find = (q: string) => callRoute(GET, { token, query: { q } });

it('sends nothing while it is off', async () => {
  await changeLookups({ openLibrary: false });
  await addBook();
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

it('follows a merged work, and gives up on a missing one', async () => {
  expect((await fetchWork('OL2W'))?.key).toBe('OL1W');
  expect(await fetchWork('OL99W')).toBeUndefined();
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
    expect(library.requests.map(({ path }) => path)).toEqual(['/search.json', '/works/OL1W.json']);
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

describe('enrichment', () => {
  it('fills gaps, changes nothing else, and asks only once', async () => {
    await addBook({ title: 'The Salt Road', author: 'Ida Venn', year: 2018, popularity: 0.2 });
    await enrichBatch();
    await enrichBatch();
    expect((await getCatalogue()).books).toMatchObject([
      {
        title: 'The Salt Road',
        year: 2018,
        popularity: 0.2,
        description: 'A long walk.',
        coverUrl: expect.any(String),
      },
    ]);
    expect(library.requests).toHaveLength(2);
  });

  it('takes neither a summary nor another author’s book', async () => {
    await addBook({ title: 'Low Tide', author: 'Ian Perl' });
    await enrichBatch();
    expect((await getCatalogue()).books).toMatchObject([{ description: null, identifiers: {} }]);
    expect(await enrichmentStatus()).toEqual({ checked: 1, found: 0, fault: null });
    expect(await addVerifiedBook({ title: 'Low Tide', author: 'Ian Perl' })).toBeNull();
  });

  it('finds a shelved book that the catalogue lacks before anything else', async () => {
    await addBook({ popularity: 1 });
    const { id: readerId } = await addReader();
    await db().shelfEntry.create({
      data: { readerId, title: 'Salt Road: A Novel', author: 'Ida Venn', status: 'read' },
    });
    expect(await enrichBatch(undefined, 1)).toBe(true);
    expect(await db().shelfEntry.findFirst({ include: { book: true } })).toMatchObject({
      book: { title: 'Salt Road' },
    });
  });

  it('keeps its place through an outage, and steps over a book that always fails', async () => {
    await addBook({ title: 'Cursed', popularity: 0.9 });
    await addBook({ title: 'Salt Road', author: 'Ida Venn', description: 'Mine.' });
    library.answerNext('drop', { status: 500 });
    await enrichBatch();
    expect(await enrichmentStatus()).toMatchObject({
      checked: 0,
      fault: expect.stringContaining('could not be reached'),
    });
    await enrichBatch();
    await enrichBatch();
    expect(await enrichmentStatus()).toEqual({ checked: 2, found: 1, fault: null });
    expect(library.requests.map(({ query }) => query.get('title'))).toEqual(['Cursed', 'Cursed', 'Salt Road']);
  });
});
