import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { CALIBRE_LOGIN, HAS_CALIBRE, startCalibre, type CalibreServer } from '@test/calibre-server';
import { listAll } from '@test/library-listing';
import { fetchCover } from '../../covers';
import { opds } from './opds';

describe.skipIf(!HAS_CALIBRE)('the real calibre-server, with Digest authentication', () => {
  let server: CalibreServer;
  const settings = (path = '/opds', login = {}) =>
    opds.settings.parse({ url: server.url + path, ...CALIBRE_LOGIN, ...login });

  beforeAll(async () => void (server = await startCalibre()));
  afterAll(() => server.stop());

  it('lists every book that has a file, over two pages', async () => {
    const [described, plain, ...others] = await listAll(opds, settings());
    expect(others).toHaveLength(29);
    expect(described).toMatchObject({
      key: expect.stringMatching(/^urn:uuid:/),
      title: 'Salt & <Road> 三体',
      authors: ['Ida Venn', 'Émile Roy'],
      subjects: ['Dragons', 'Epic Fantasy'],
      year: 1999,
      series: { name: 'Tides', position: 2.5 },
      description: 'A long walk.\n\nNote: it rains.',
      link: `${server.url}/#book_id=1&library_id=full&panel=book_details`,
    });
    // Its `published` is the day that it was added.
    expect(plain).toMatchObject({ title: 'Tale 0', year: undefined, series: undefined, description: '' });
  });

  it('fetches a cover', async () => {
    const [first] = await listAll(opds, settings());
    const image = await fetchCover(await opds.coverRequest(settings(), first!.cover!));
    expect(image.toString('latin1', 8, 12)).toBe('WEBP');
  });

  it('finds the feed from the home page', async () => {
    expect(await opds.test(settings('/'))).toBe('Connected to calibre. Its list starts with “Salt & <Road> 三体”.');
  });

  it('knows an empty library', async () => {
    expect(await opds.test(settings('/opds?library_id=empty'))).toBe('Connected to calibre, but no books were found.');
  });

  it('tells a wrong password from a missing one', async () => {
    await expect(opds.test(settings('/opds', { password: 'wrong' }))).rejects.toThrow('did not accept');
    await expect(opds.test(settings('/opds', { username: undefined }))).rejects.toThrow('asks for a name and password');
  });
});
