import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { audiobooks, LISTENER_KEY, startFakeAudiobookshelf, type FakeAudiobookshelf } from '@test/fake-audiobookshelf';
import type { FakeAnswer } from '@test/fake-server';
import { listAll } from '@test/library-listing';
import { audiobookshelf } from './audiobookshelf';

let server: FakeAudiobookshelf;
const settings = (change = {}) => audiobookshelf.settings.parse({ ...server.settings, ...change });
const list = (options = {}) => listAll(audiobookshelf, server.settings, options);

beforeEach(async () => void (server = await startFakeAudiobookshelf()));
afterEach(() => server.close());

describe('listing', () => {
  it.each([0, 1, 100, 201])('reads all of %i books, and no podcasts', async (count) => {
    server.books = audiobooks(count);
    expect((await list()).map(({ key }) => key)).toEqual(server.books.map(({ id }) => id));
    expect(server.requests).toHaveLength(1 + Math.max(1, Math.ceil(count / 100)));
  });

  it('describes a book, and leaves out one whose files are missing', async () => {
    const metadata = {
      description: '<p>A <i>long</i> walk &amp; more.</p><p>It rains.</p>',
      publishedYear: '1999',
      genres: ['Fantasy'],
      language: 'English',
      asin: 'B00SALT001',
    };
    server.books = [
      {
        id: 'a',
        title: 'Salt Road (Unabridged)',
        series: [{ name: 'Tides', sequence: '2.5' }],
        hasCover: true,
        metadata,
      },
      { id: 'b', title: 'Gone', isMissing: true },
    ];
    expect(await list()).toEqual([
      {
        key: 'a',
        title: 'Salt Road',
        authors: ['Ida Venn'],
        subjects: ['Fantasy'],
        year: 1999,
        language: 'English',
        description: 'A long walk & more.\n\nIt rains.',
        series: { name: 'Tides', position: 2.5 },
        isbn: '',
        asin: 'B00SALT001',
        narrator: 'Noor Hale',
        durationMinutes: 610,
        link: `${server.url}/audio/item/a`,
        cover: 'a',
      },
    ]);
  });

  it('tells two names from one name with a comma', async () => {
    server.books = [
      { id: 'a', title: 'One', authors: ['Ida Venn', 'Ian Perl'], series: [{ name: 'Salt, Sea', sequence: '1-3' }] },
      {
        id: 'b',
        title: 'Two',
        authors: ['Tom Roe, Jr.'],
        series: [{ name: 'Tides', sequence: '3' }, { name: 'Other' }],
      },
    ];
    expect(await list()).toMatchObject([
      { authors: ['Ida Venn', 'Ian Perl'], series: { name: 'Salt, Sea', position: null } },
      { authors: ['Tom Roe, Jr.'], series: { name: 'Tides', position: 3 } },
    ]);
  });

  it('prefers the series in which a book has a number', async () => {
    const [world, omnibus] = [
      { name: 'The Seas', sequence: null },
      { name: 'Collected', sequence: '1-3' },
    ];
    server.books = [
      { id: 'a', title: 'One', series: [world, omnibus, { name: 'Tides', sequence: '0' }] },
      { id: 'b', title: 'Two', series: [world, { name: 'Other' }] },
    ];
    expect((await list()).map(({ series }) => series)).toEqual([
      { name: 'Tides', position: 0 },
      { name: 'The Seas', position: null },
    ]);
  });

  it('fails when a book is removed between pages, as another is then missed', async () => {
    server.books = audiobooks(150);
    server.intercept = ({ query }) => void (query.get('page') === '1' && server.books.shift());
    await expect(list()).rejects.toThrow('changed while it was being read');
  });

  it('fails when the pages end before the total', async () => {
    server.intercept = ({ path }) => (path.endsWith('/items') ? { json: { results: [], total: 5 } } : undefined);
    await expect(list()).rejects.toThrow('changed while it was being read');
  });

  it('waits out a passing fault', async () => {
    server.books = audiobooks(2);
    server.answerNext({ status: 429, headers: { 'retry-after': '0' } }, { status: 502 });
    expect(await list()).toHaveLength(2);
  });

  it.each<[FakeAnswer, string, number]>([
    [{ status: 401 }, 'bad_key', 1],
    [{ status: 429 }, 'rate_limited', 3],
    [{ status: 500 }, 'server_error', 3],
    [{ body: '<html>Sign in</html>' }, 'bad_reply', 1],
    [{ body: '' }, 'bad_reply', 1],
  ])('reports %j as %s after %i tries', async (answer, kind, tries) => {
    server.intercept = () => answer;
    await expect(list()).rejects.toMatchObject({ kind });
    expect(server.requests).toHaveLength(tries);
  });

  it('gives up on a server that never answers', async () => {
    server.intercept = () => 'hang';
    await expect(list({ timeoutMs: 20 })).rejects.toMatchObject({ kind: 'timeout' });
  });
});

it('tests a connection by counting its books', async () => {
  server.books = audiobooks(1200);
  expect(await audiobookshelf.test(settings())).toBe('Connected to Audiobookshelf.');
  await expect(audiobookshelf.test(settings({ apiKey: 'wrong' }))).rejects.toThrow('did not accept the key');
  server.answerNext({ json: { libraries: [] } });
  await expect(audiobookshelf.test(settings())).rejects.toThrow('can see no library of books');
});

it('reads what a user has finished, with their own key', async () => {
  server.progress = [
    { libraryItemId: 'a', episodeId: null, isFinished: true, finishedAt: 1_700_000_000_000 },
    { libraryItemId: 'b', episodeId: null, isFinished: true, finishedAt: null },
    { libraryItemId: 'c', episodeId: null, isFinished: false, progress: 1, startedAt: 1_600_000_000_000 },
    { libraryItemId: 'd', episodeId: 'e1', isFinished: true },
    { libraryItemId: null, isFinished: true },
    { libraryItemId: 'sampled', isFinished: false, progress: 0.001 },
  ];
  expect(await audiobookshelf.readUser!(settings(), LISTENER_KEY)).toEqual({
    username: 'wren',
    finished: [
      { key: 'a', finishedAt: new Date(1_700_000_000_000) },
      { key: 'b', finishedAt: null },
    ],
    begun: [{ key: 'c', startedAt: new Date(1_600_000_000_000) }],
  });
});
