import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { describe, expect, it, onTestFinished } from 'vitest';
import { author, bookEntry, coverLink, feed, FEED_LOGIN, KAVITA_KEY, sectionEntry } from '@test/fake-opds';
import { startFakeBooklore, startFakeCalibreWeb, startFakeKavita, startFakeKomga } from '@test/fake-opds';
import { startFakeServer, type FakeAnswer, type FakeServer } from '@test/fake-server';
import { listAll } from '@test/library-listing';
import { parseFeed } from './feed';
import { loginFor } from './login';
import { opds } from './opds';

async function started(starting: Promise<FakeServer>): Promise<FakeServer> {
  const server = await starting;
  onTestFinished(() => server.close());
  return server;
}
const serving = (pages: Record<string, FakeAnswer>) => started(startFakeServer(({ path }) => pages[path]));
const titles = async (server: FakeServer, more = {}) =>
  (await listAll(opds, { url: `${server.url}/opds`, ...more })).map(({ title }) => title);

describe.each([false, true])('Calibre-Web, with anonymous browsing %s', (isAnonymous) => {
  it('lists every page, with Basic authentication, under a path', async () => {
    const server = await started(startFakeCalibreWeb({ isAnonymous }));
    const books = await listAll(opds, { url: `${server.url}/books`, ...FEED_LOGIN });
    expect(books).toHaveLength(61);
    expect(books.slice(0, 4)).toMatchObject([
      {
        authors: ['Venn, Ida', 'Émile Roy'],
        year: 1999,
        language: 'fra',
        subjects: ['Fantasy'],
        series: { name: 'Tides & Times', position: 2 },
        description: 'Salt & sorrow.\n\nIt rains.',
        link: `${server.url}/books/book/0`,
      },
      { year: undefined, subjects: [], series: undefined, description: '' },
      { description: 'As before 0.6.26.' },
      { description: '' },
    ]);
  });

  it('tries a wrong password once, so as not to be locked out', async () => {
    const server = await started(startFakeCalibreWeb({ isAnonymous }));
    const listing = listAll(opds, { url: `${server.url}/books/opds`, username: 'ida', password: 'wrong' });
    await expect(listing).rejects.toMatchObject({ kind: 'bad_key' });
    expect(server.requests.filter(({ headers }) => headers.authorization)).toHaveLength(1);
  });
});

describe('Komga', () => {
  const authors = ['Ida Venn'];
  const BOOKS = [
    { id: 'A', title: 'Salt Road', series: 'Tides', number: '4', authors, summary: 'A road.\nIt rains.' },
    { id: 'B', title: 'Tide 9: The Return', series: 'Tides', number: '9.5', authors: [...authors, ...authors] },
    { id: 'C', title: 'Driftwood', series: 'Tides', number: 'Special', authors },
    { id: 'D', title: 'Volume 2', series: 'Ink 2099: Rebirth', number: '2', authors: [] },
    { id: 'E', title: 'Low Tide', series: 'Low Tide', number: '1', authors },
    { id: 'F', title: 'Kelp', series: 'Venn, Ida', number: '2', authors },
    { id: 'G', title: 'Gulls', series: 'Novels', number: '1', authors },
    { id: 'H', title: 'Herring', series: 'Novels', number: '2', authors: ['Ian Perl'] },
  ];
  async function listed(path: string) {
    const server = await started(startFakeKomga(BOOKS));
    return { server, books: await listAll(opds, { url: `${server.url}/komga${path}`, ...FEED_LOGIN }) };
  }

  it.each(['', '/opds/v1.2/catalog', '/opds/v1.2/libraries', '/opds/v1.2/series/latest'])(
    'lists each book once from "%s", under its own title, and takes no mere folder for a series',
    async (path) => {
      const { server, books } = await listed(path);
      expect(books).toMatchObject([
        {
          title: 'Salt Road',
          series: { name: 'Tides', position: 4 },
          description: 'A road.\n\nIt rains.',
          link: `${server.url}/komga/book/A`,
        },
        { title: 'Tide 9: The Return', authors, series: { name: 'Tides', position: 9.5 }, description: '' },
        { title: 'Driftwood', series: { name: 'Tides', position: null } },
        { title: 'Ink 2099: Rebirth, Volume 2', series: { name: 'Ink 2099: Rebirth', position: 2 } },
        ...['Low Tide', 'Kelp', 'Gulls', 'Herring'].map((title) => ({ title, series: undefined })),
      ]);
    },
  );

  it('keeps to the one feed that it is given', async () => {
    const titlesOf = async (path: string) => (await listed(`/opds/v1.2/${path}`)).books.map(({ title }) => title);
    expect(await titlesOf('series/S0')).toEqual(['Salt Road', 'Tide 9: The Return', 'Driftwood']);
    expect(await titlesOf('keep-reading')).toEqual(['Herring']);
  });

  it('is tested without reading the whole library', async () => {
    const server = await started(startFakeKomga(BOOKS));
    const settings = opds.settings.parse({ url: `${server.url}/komga/opds/v1.2/catalog`, ...FEED_LOGIN });
    expect(await opds.test(settings)).toBe('Connected to Komga. Its list starts with “Salt Road”.');
    expect(server.requests.filter(({ path }) => path.endsWith('/latest'))).toEqual([]);
  });
});

it.each(['/api/v1/opds', ''])('reads Booklore’s series from "%s", and links to its pages', async (path) => {
  const server = await started(startFakeBooklore());
  expect(await listAll(opds, { url: server.url + path, ...FEED_LOGIN })).toMatchObject([
    { series: { name: 'Tides & Times', position: 4 }, description: 'A road.', isbn: 'urn:isbn:0306406152' },
    { series: { name: 'Tides & Times', position: null }, link: `${server.url}/book/1` },
    { series: undefined },
  ]);
});

describe('Kavita', () => {
  it('walks libraries and series, and gives each book its own title', async () => {
    const server = await started(startFakeKavita());
    const settings = opds.settings.parse({ url: `${server.url}/api/opds/${KAVITA_KEY}` });
    const books = await listAll(opds, settings);
    const volume = { key: '3/Ink, Volume 2', title: 'Ink, Volume 2', series: { name: 'Ink', position: 2 } };
    expect(books).toMatchObject([
      {
        title: 'Salt Road',
        authors: ['Ida Venn'],
        subjects: ['Fantasy'],
        description: 'A road.\n\nSummary: it ends.',
        series: { position: 1 },
      },
      { title: 'Deep Water', series: { name: 'Tides', position: null }, link: `${server.url}/library/1/series/1` },
      { title: 'Low Tide', authors: ['Ian Perl'], description: 'Alone.', series: undefined },
      volume,
      { ...volume, description: '' },
      { title: 'Driftwood', description: '', series: undefined },
    ]);
    expect(JSON.stringify(books)).not.toContain(KAVITA_KEY);
    const { url } = await opds.coverRequest(settings, books[0]!.cover!);
    expect(String(url)).toBe(`${server.url}/api/image/chapter-cover?chapterId=1&apiKey=${KAVITA_KEY}`);
  });

  it('explains a 400, without the key', async () => {
    const server = await started(startFakeServer(() => ({ status: 400, body: 'OPDS is not enabled' })));
    await expect(listAll(opds, { url: `${server.url}/api/opds/${KAVITA_KEY}` })).rejects.toThrow(
      /^Kavita refused the request \(400\)\. Check that OPDS is on in its settings\.$/,
    );
  });
});

describe('any other catalogue', () => {
  it('follows navigation and relative links, once each', async () => {
    const server = await serving({
      '/opds': feed([sectionEntry('n', 'New', 'shelf/new'), sectionEntry('o', 'Old', '/shelf/old')]),
      '/shelf/new': feed([bookEntry('1', 'One'), sectionEntry('h', 'Home', '/opds')], 'more'),
      '/shelf/more': feed(bookEntry('2', 'Two'), 'beyond'),
      '/shelf/beyond': feed([], 'further'),
      '/shelf/old': feed([bookEntry('3', 'Three'), sectionEntry('n', 'New', 'new')]),
    });
    expect(await titles(server)).toEqual(['One', 'Two', 'Three']);
    expect(server.requests).toHaveLength(5);
  });

  it('goes straight to a list of all books', async () => {
    const root = feed([sectionEntry('n', 'New', '/new'), sectionEntry('a', 'All Books', '/all')]);
    expect(await titles(await serving({ '/opds': root, '/all': feed(bookEntry('1', 'One')) }))).toEqual(['One']);
  });

  it('matches namespaces by address, whatever their prefix', async () => {
    const body = `<a:feed xmlns:a="http://www.w3.org/2005/Atom" xmlns:x="http://purl.org/dc/terms/" xmlns:dc="urn:other">
      <a:entry><a:id>1</a:id><dc:title>Wrong</dc:title><a:title><![CDATA[R & D]]></a:title><dc:issued>1800</dc:issued>
      <x:issued>1999</x:issued><x:identifier>urn:isbn:9780306406157</x:identifier><a:summary>1 &lt; 2</a:summary>
      <a:link rel="alternate" type="text/html" href="javascript:void(0)"/>
      <a:link rel="http://opds-spec.org/acquisition/open-access" href="1.epub"/></a:entry></a:feed>`;
    expect(await listAll(opds, { url: `${(await serving({ '/opds': { body } })).url}/opds` })).toMatchObject([
      { title: 'R & D', year: 1999, isbn: 'urn:isbn:9780306406157', description: '1 < 2', link: undefined },
    ]);
  });

  it('keeps a key in its address out of links and covers', async () => {
    const links = `${coverLink('/cover?token=hush-hush')}<link type="text/html" href="/book?token=hush-hush"/>`;
    const server = await serving({ '/opds': feed(bookEntry('1', 'One', links)) });
    const books = await listAll(opds, { url: `${server.url}/opds?token=hush-hush` });
    expect(books).toMatchObject([{ link: undefined, cover: `${server.url}/cover?token=<0>` }]);
  });

  it('sends no password unasked, and says that it went unchecked', async () => {
    const server = await serving({ '/opds': feed(bookEntry('1', 'One')) });
    expect(await opds.test(opds.settings.parse({ url: `${server.url}/opds`, ...FEED_LOGIN }))).toBe(
      'Connected to an OPDS catalogue. Its list starts with “One”. It did not ask for the name and password.',
    );
    expect(server.requests.filter(({ headers }) => headers.authorization)).toEqual([]);
  });

  it('sends nothing to another server', async () => {
    const other = await serving({});
    const inside = [
      sectionEntry('s', 'Elsewhere', `${other.url}/s`),
      bookEntry('1', 'One', coverLink(`${other.url}/c`)),
    ];
    const server = await serving({ '/opds': feed(inside, `${other.url}/next`) });
    const login = { username: 'ida', password: 'secret' };
    server.answerNext({ status: 401, headers: { 'www-authenticate': 'Basic realm="x"' } });
    await expect(titles(server, login)).rejects.toThrow('continues its list at another address');
    expect(other.requests).toEqual([]);
    const cover = await opds.coverRequest(opds.settings.parse({ url: server.url, ...login }), `${other.url}/c`);
    expect([cover.headers, cover.publicOnly]).toEqual([{}, { exceptOrigins: [server.url] }]);
  });

  it.each<[string, FakeAnswer, string]>([
    ['missing', undefined, 'not_found'],
    ['rate limited', { status: 429 }, 'rate_limited'],
    ['broken', { status: 503 }, 'server_error'],
    ['a web page', { body: '<html><body>Sign in</body></html>' }, 'bad_reply'],
    ['empty', { body: '' }, 'bad_reply'],
    ['cut short', { body: String(feed(bookEntry('2', 'Two')).body).replace('</feed>', '') }, 'bad_reply'],
    ['the first again', feed(bookEntry('2', 'Two'), '/opds'), 'bad_reply'],
  ])('fails when the second page is %s', async (_name, answer, kind) => {
    const server = await serving({ '/opds': feed(bookEntry('1', 'One'), '/two'), '/two': answer });
    await expect(titles(server)).rejects.toMatchObject({ kind });
  });

  it('waits out a passing fault, but not for ever', async () => {
    const server = await serving({ '/opds': feed(bookEntry('1', 'One')), '/opds/slow': 'hang' });
    server.answerNext({ status: 429, headers: { 'retry-after': '0' } }, 'drop');
    expect(await titles(server)).toEqual(['One']);
    const slow = listAll(opds, { url: `${server.url}/opds/slow` }, { timeoutMs: 20 });
    await expect(slow).rejects.toMatchObject({ kind: 'timeout' });
  });
});

it('prefers Digest to Basic, and answers SHA-256 as RFC 7616 says', () => {
  const challenge =
    'Basic realm="b", Digest realm="r, 1", qop="auth, auth-int", algorithm=SHA-256, nonce="n", opaque="o"';
  const header = loginFor(challenge, { username: 'ida', password: 'pä' })!(new URL('http://127.0.0.1/a?b=c'));
  const hash = (text: string) => createHash('sha256').update(text).digest('hex');
  const cnonce = /cnonce="(\w+)"/.exec(header)![1];
  expect(header).toContain(
    `response="${hash(`${hash('ida:r, 1:pä')}:n:00000001:${cnonce}:auth:${hash('GET:/a?b=c')}`)}"`,
  );
  expect(header).toContain('opaque="o"');
  expect(loginFor('Bearer realm="r"', { username: 'ida', password: 'p' })).toBeUndefined();
});

it('never takes part of a feed for the whole, and never throws on a damaged one', () => {
  const whole = String(
    feed([bookEntry('1', 'Café', author('Ida Venn')), sectionEntry('s', 'More', '/more')], '/2').body,
  );
  const parse = (text: string) => parseFeed(Buffer.from(text), new URL('http://127.0.0.1/opds'));
  expect(parse(whole)?.entries).toHaveLength(2);
  for (let end = 0; end <= whole.length - '</feed>'.length; end += 1)
    expect(parse(whole.slice(0, end))).toBeUndefined();
  expect(parse(whole.replace('Café', '<a>'.repeat(50_000)))).toBeUndefined();
  const damage = fc.property(fc.nat(whole.length), fc.string(), (at, junk) => {
    expect(parse(whole.slice(0, at) + junk + whole.slice(at))?.entries.length ?? 0).toBeLessThanOrEqual(2);
  });
  fc.assert(damage, { seed: 8, numRuns: 300 });
});
