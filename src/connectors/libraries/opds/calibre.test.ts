import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { CALIBRE_LOGIN, CalibreLibraries, HAS_CALIBRE, HAS_CALIBRE_WEB } from '@test/calibre-server';
import { listAll } from '@test/library-listing';
import { fetchCover } from '../../covers';
import { opds } from './opds';

const DESCRIBED = {
  key: expect.stringMatching(/^urn:uuid:/),
  title: 'Salt & <Road> 三体',
  authors: ['Ida Venn', 'Émile Roy'],
  year: 1999,
  series: { name: 'Tides', position: 2.5 },
  description: 'A long walk.\n\nNote: it rains.',
};
const WITH_CUSTOM_COLUMNS = [
  { authors: ['Le Guin, Ursula', 'Tom Roe, Jr.'], description: 'Plain words: 1 < 2 & so on.\n\nA second paragraph.' },
  { title: 'The Unsung', series: undefined, description: '' },
];

let libraries: CalibreLibraries | undefined;
beforeAll(async () => {
  if (HAS_CALIBRE) await (libraries = new CalibreLibraries()).create();
});
afterAll(() => libraries?.remove());

describe.skipIf(!HAS_CALIBRE)('the real calibre-server, with Digest authentication', () => {
  let url: string;
  const settings = (path = '/opds', login = {}) => opds.settings.parse({ url: url + path, ...CALIBRE_LOGIN, ...login });

  beforeAll(async () => void (url = await libraries!.serveCalibre()));

  it('lists every book that has a file, over two pages', async () => {
    const books = await listAll(opds, settings());
    const [described, plain] = ['Salt & <Road> 三体', 'Tale 0'].map((name) =>
      books.find(({ title }) => title === name),
    );
    expect(books).toHaveLength(33);
    expect(described).toMatchObject({
      ...DESCRIBED,
      subjects: ['Dragons', 'Epic Fantasy'],
      link: `${url}/#book_id=1&library_id=full&panel=book_details`,
    });
    expect(books.filter(({ title }) => title.startsWith('The '))).toMatchObject(WITH_CUSTOM_COLUMNS);
    // Its `published` is the day that it was added.
    expect(plain).toMatchObject({ title: 'Tale 0', year: undefined, series: undefined, description: '' });
  });

  it('fetches a cover', async () => {
    const { cover } = (await listAll(opds, settings())).find((book) => book.series)!;
    const image = await fetchCover(await opds.coverRequest(settings(), cover!));
    expect(image.toString('latin1', 8, 12)).toBe('WEBP');
  });

  it('finds the feed from the home page', async () => {
    expect(await opds.test(settings('/'))).toBe('Connected to calibre. Its list starts with “The Annotated”.');
  });

  it('knows an empty library', async () => {
    expect(await opds.test(settings('/opds?library_id=empty'))).toBe('Connected to calibre, but no books were found.');
  });

  it('tells a wrong password from a missing one', async () => {
    await expect(opds.test(settings('/opds', { password: 'wrong' }))).rejects.toThrow('did not accept');
    await expect(opds.test(settings('/opds', { username: undefined }))).rejects.toThrow('asks for a name and password');
  });
});

describe.skipIf(!HAS_CALIBRE_WEB)('the real Calibre-Web', () => {
  let urls: Record<'private' | 'public', string>;
  beforeAll(async () => void (urls = await libraries!.serveCalibreWeb()));

  describe.each([
    ['off', 'private'],
    ['on', 'public'],
  ] as const)('with anonymous browsing %s', (_setting, name) => {
    const settings = (path = '/opds', login = {}) =>
      opds.settings.parse({ url: urls[name] + path, ...CALIBRE_LOGIN, ...login });

    it('lists what the account can see, with blurbs as text and no custom columns', async () => {
      const books = await listAll(opds, settings());
      const described = books.find(({ series }) => series)!;
      expect(books).toHaveLength(33);
      expect(described).toMatchObject({ ...DESCRIBED, link: `${urls[name]}/book/1` });
      expect(described.subjects.toSorted()).toEqual(['Dragons', 'Epic Fantasy']);
      expect(books.filter(({ title }) => title.startsWith('The '))).toMatchObject(WITH_CUSTOM_COLUMNS);

      const image = await fetchCover(await opds.coverRequest(settings(), described.cover!));
      expect(image.toString('latin1', 8, 12)).toBe('WEBP');
    });

    it('reads a feed that guests may not', async () => {
      expect(await opds.test(settings('/opds/unreadbooks'))).toMatch('Connected to Calibre-Web. Its list starts with');
    });

    it('refuses a wrong password, and takes the right one after two such tries', async () => {
      for (const path of ['/opds', '/']) {
        await expect(opds.test(settings(path, { password: 'wrong' }))).rejects.toThrow('did not accept');
      }
      expect(await opds.test(settings('/'))).toBe('Connected to Calibre-Web. Its list starts with “The Annotated”.');
    });
  });

  it('is a guest without a name, where guests are let in', async () => {
    const test = (url: string) => opds.test(opds.settings.parse({ url: `${url}/opds` }));
    expect(await test(urls.public)).toBe('Connected to Calibre-Web, but no books were found.');
    await expect(test(urls.private)).rejects.toThrow('asks for a name and password');
  });
});
