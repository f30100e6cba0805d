/** Feeds in the shapes that Calibre-Web, Kavita, Komga and Booklore write, after their source code. */
import { startFakeServer, type FakeReply, type FakeServer } from './fake-server';

export const KAVITA_KEY = 'kavitakey';
const NAVIGATION = 'application/atom+xml;profile=opds-catalog;kind=navigation';

export function feed(inside: string | string[], next?: string): FakeReply {
  const link = next ? `<link rel="next" type="${NAVIGATION}" href="${next}"/>` : '';
  const body = `<?xml version="1.0" encoding="utf-8"?>
    <feed xmlns="http://www.w3.org/2005/Atom" xmlns:dcterms="http://purl.org/dc/terms/">${link}${[inside].flat().join('')}</feed>`;
  return { body, headers: { 'content-type': 'application/xml' } };
}

export function bookEntry(id: string, title: string, more = '', href = `/download/${id}`): string {
  return `<entry><id>${id}</id><title>${title}</title>${more}<link rel="http://opds-spec.org/acquisition" href="${href}"/></entry>`;
}

export function sectionEntry(id: string, title: string, href: string, more = ''): string {
  return `<entry><id>${id}</id><title>${title}</title>${more}<link type="${NAVIGATION}" href="${href}"/></entry>`;
}

export const author = (name: string): string => `<author><name>${name}</name></author>`;
export const coverLink = (href: string): string => `<link rel="http://opds-spec.org/image" href="${href}"/>`;

const maker = (uri: string): string => `<author><name>Our books</name><uri>${uri}</uri></author>`;
const escaped = (text: string): string => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');

export const FEED_LOGIN = { username: 'ida', password: 'pässword' };
const SIGNED_IN = `Basic ${Buffer.from(Object.values(FEED_LOGIN).join(':')).toString('base64')}`;
const CHALLENGE = { status: 401, headers: { 'www-authenticate': 'Basic realm="Authentication Required"' } };

/** Under the path `/books`, holding 61 books, of which a guest sees none. */
export function startFakeCalibreWeb({ isAnonymous = false } = {}): Promise<FakeServer> {
  const home = maker('https://github.com/janeczku/calibre-web');
  const content = (inside: string): string =>
    `<content type="xhtml"><div xmlns="http://www.w3.org/1999/xhtml">\n${inside}\n</div></content>`;
  const columns = `Cycle:\n  Seas [9]\n  <br/>\n  Notes:\n  <p>${'Lent out. '.repeat(3000)}</p><hr><p>Twice.</p>\n  <br/>`;
  const details = [
    `${author('Venn| Ida')}${author('Émile Roy')}<published>1999-05-01T00:00:00+00:00</published>
    <dcterms:language>fra</dcterms:language><category term="Fantasy" label="Fantasy"/>${coverLink('/books/opds/cover/0')}
    ${content(`RATING: ★★★<br/>
      TAGS: Fantasy<br/>
      SERIES: Tides &amp; Times [2]<br/>
      ${columns}
      <p>${escaped('<div><p>Salt &amp; sorrow.<br>It <i>rains</i>.</p></div>')}</p>`)}`,
    `${author('Ian Perl')}<published>0101-01-01T00:00:00+00:00</published>${content(columns)}`,
    '<summary>As before 0.6.26.</summary>',
  ];
  const books = Array.from({ length: 61 }, (_, at) =>
    bookEntry(`urn:uuid:${at}`, `Tale ${at}`, details[at] ?? content(''), `/books/opds/download/${at}/epub/`),
  );
  return startFakeServer(({ path, query, headers: { authorization } }) => {
    if (!path.startsWith('/books/opds')) return undefined;
    const isGuest = isAnonymous && !authorization;
    if (!isGuest && authorization !== SIGNED_IN) return CHALLENGE;
    if (path === '/books/opds') return feed([home, sectionEntry('hot', 'Hot Books', '/books/opds/hot')]);
    if (path !== '/books/opds/books/letter/00') return undefined;
    if (isGuest) return feed(home);
    const offset = Number(query.get('offset'));
    return feed([home, ...books.slice(offset, offset + 60)], offset === 0 ? `${path}?offset=60` : undefined);
  });
}

export function startFakeKavita(): Promise<FakeServer> {
  const home = `/api/opds/${KAVITA_KEY}`;
  const series = (id: number, name: string, more = ''): string =>
    sectionEntry(String(id), name, `${home}/series/${id}`, more);
  const file = (id: number, title: string, more = ''): string =>
    bookEntry(String(id), title, more + coverLink(`/api/image/chapter-cover?chapterId=${id}&amp;apiKey=${KAVITA_KEY}`));
  const summary = (details: string, text?: string): string =>
    `<summary>${details}${text ? `     Summary: ${escaped(text)}` : ''}</summary>`;
  const epub = (text?: string): string => summary('File Type: epub+zip - 1.2 MB', text);
  const cbz = summary('File Type: x-cbz - 31,5 MB');
  const pages: Record<string, FakeReply> = {
    '': feed([sectionEntry('onDeck', 'On Deck', `${home}/on-deck`)]),
    '/libraries': feed(sectionEntry('1', 'Books', `${home}/libraries/1`)),
    '/libraries/1': feed(
      series(1, 'Tides', `${summary('Format: Epub')}${author('Ida Venn')}<category term="" label="Fantasy"/>`),
      `${home}/libraries/1?pageNumber=2`,
    ),
    '/libraries/1?pageNumber=2': feed([
      series(2, 'Low Tide', summary('Format: Epub', '<p>Alone.</p>')),
      series(3, 'Ink (Archive)', summary('Format: Archive')),
      series(4, 'Driftwood', summary('Format: Pdf')),
    ]),
    '/series/1': feed([
      file(1, '◔ Tides - 1 - Salt Road', epub('<p>A road.</p><p>Summary: it ends.</p>')),
      file(2, '⭘ Tides - Deep Water', epub()),
    ]),
    '/series/2': feed(file(3, 'Low Tide - Low Tide', author('Ian Perl') + summary('epub+zip - 800 KB'))),
    '/series/3': feed([file(4, 'Ink - Volume 2 - Chapter 8', cbz), file(5, 'Ink - Volume 2 - Chapter 9', cbz)]),
    '/series/4': feed(file(6, '⬤ Driftwood', summary('File Type: pdf - 912 B'))),
  };
  return startFakeServer(({ path, query }) =>
    path.startsWith(home) ? pages[path.slice(home.length) + (query.size > 0 ? `?${query}` : '')] : { status: 401 },
  );
}

export interface KomgaBook {
  id: string;
  title: string;
  /** In Komga every book is in one, if only its folder. */
  series: string;
  number: string;
  /** One for each role. */
  authors: string[];
  summary?: string;
}

/** Under the path `/komga`, with two entries to a page. */
export function startFakeKomga(books: KomgaBook[]): Promise<FakeServer> {
  const home = '/komga/opds/v1.2';
  const entry = ({ id, title, authors, summary }: KomgaBook, prefix = ''): string => {
    const content = `epub - 1.2 MiB${summary ? `\n\n${summary}` : ''}`.replaceAll('\n', '<br/>');
    const more = `<content>${escaped(content)}</content>${authors.map(author).join('')}`;
    return bookEntry(id, escaped(prefix + title), more, `${home}/books/${id}/file/book.epub`);
  };
  const names = [...new Set(books.map(({ series }) => series))];
  const allSeries = names.map((name, at) => sectionEntry(`S${at}`, escaped(name), `${home}/series/S${at}`));
  const prefixed = books.map((book) => entry(book, `${book.series} ${book.number}: `)).reverse();
  const sections = {
    'keep-reading': prefixed.slice(0, 1),
    series: allSeries,
    'series/latest': allSeries,
    'books/latest': prefixed,
    libraries: [sectionEntry('L', 'Novels', `${home}/libraries/L`)],
  };
  const feeds: Record<string, string[]> = {
    catalog: Object.keys(sections).map((name) => sectionEntry(name, name, `${home}/${name}`)),
    ...sections,
    'libraries/L': allSeries,
    ...Object.fromEntries(
      names.map((name, at) => [`series/S${at}`, books.flatMap((book) => (book.series === name ? entry(book) : []))]),
    ),
  };
  return startFakeServer(({ path, query, headers }) => {
    if (headers.authorization !== SIGNED_IN) return CHALLENGE;
    const name = path.replace(`${home}/`, '');
    const entries = feeds[name];
    if (!entries) return undefined;
    const [page, size] = [Number(query.get('page')), name === 'catalog' ? entries.length : 2];
    const title = `<title>${escaped(names[Number(name.replace('series/S', ''))] ?? name)}</title>`;
    return feed(
      [title, maker('https://github.com/gotson/komga'), ...entries.slice(page * size, (page + 1) * size)],
      (page + 1) * size < entries.length ? `${path}?page=${page + 1}` : undefined,
    );
  });
}

export function startFakeBooklore(): Promise<FakeServer> {
  const home = '/api/v1/opds';
  const series = '<meta property="belongs-to-collection" id="series">Tides &amp; Times</meta>';
  const books = [
    `<summary>${escaped('<p>A road.</p>')}</summary><dcterms:identifier>urn:isbn:0306406152</dcterms:identifier>
    ${series}<meta property="group-position" refines="#series">4.0</meta>`,
    series,
    '',
  ].map((more, at) => bookEntry(`urn:booklore:book:${at}`, `Tale ${at}`, more, `${home}/${at}/download?fileId=9`));
  const pages: Record<string, FakeReply> = {
    [home]: feed([
      '<id>urn:booklore:root</id>',
      sectionEntry('urn:booklore:catalog:all', 'All Books', `${home}/catalog?page=1&amp;size=50`),
      sectionEntry('urn:booklore:catalog:surprise', 'Surprise Me', `${home}/surprise`),
    ]),
    [`${home}/catalog`]: feed(['<id>urn:booklore:catalog</id>', ...books]),
  };
  return startFakeServer(({ path, headers }) => (headers.authorization === SIGNED_IN ? pages[path] : CHALLENGE));
}
