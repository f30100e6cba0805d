/** Feeds in the shapes that Calibre-Web and Kavita write. calibre's own server is run for real. */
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

/** Under the path `/books`, for `ida` with the password `pässword`, holding 61 books. */
export function startFakeCalibreWeb(): Promise<FakeServer> {
  const maker = '<author><name>Our books</name><uri>https://github.com/janeczku/calibre-web</uri></author>';
  const first = `${author('Ida Venn')}${author('Émile Roy')}<published>1999-05-01T00:00:00+00:00</published>
    <dcterms:language>fra</dcterms:language><category term="Fantasy" label="Fantasy"/>${coverLink('/books/opds/cover/0')}
    <content type="xhtml"><div xmlns="http://www.w3.org/1999/xhtml">
      RATING: ★★★<br/>
      TAGS: Fantasy<br/>
      SERIES: Tides [2]<br/>
      <p>Salt & sorrow.<br>Unescaped.</p></div></content>`;
  const undated = `${author('Ian Perl')}<published>0101-01-01T00:00:00+00:00</published>`;
  const books = Array.from({ length: 61 }, (_, at) =>
    bookEntry(`urn:uuid:${at}`, `Tale ${at}`, at === 0 ? first : undated, `/books/opds/download/${at}/epub/`),
  );
  return startFakeServer(({ path, query, headers }) => {
    if (headers.authorization !== `Basic ${Buffer.from('ida:pässword').toString('base64')}`) {
      return { status: 401, headers: { 'www-authenticate': 'Basic realm="Authentication Required"' } };
    }
    if (path === '/books/opds') return feed([maker, sectionEntry('hot', 'Hot Books', '/books/opds/hot')]);
    if (path !== '/books/opds/books/letter/00') return undefined;
    const offset = Number(query.get('offset'));
    return feed([maker, ...books.slice(offset, offset + 60)], offset === 0 ? `${path}?offset=60` : undefined);
  });
}

export function startFakeKavita(): Promise<FakeServer> {
  const home = `/api/opds/${KAVITA_KEY}`;
  const series = (id: number, name: string, more = ''): string =>
    sectionEntry(String(id), name, `${home}/series/${id}`, more);
  const file = (id: number, title: string, more = ''): string =>
    bookEntry(String(id), title, more + coverLink(`/api/image/chapter-cover?chapterId=${id}&amp;apiKey=${KAVITA_KEY}`));
  const pages: Record<string, FakeReply> = {
    '': feed([sectionEntry('onDeck', 'On Deck', `${home}/on-deck`)]),
    '/libraries': feed(sectionEntry('1', 'Books', `${home}/libraries/1`)),
    '/libraries/1': feed(
      series(1, 'Tides (Epub)', `${author('Ida Venn')}<category term="" label="Fantasy"/>`),
      `${home}/libraries/1?pageNumber=2`,
    ),
    '/libraries/1?pageNumber=2': feed([series(2, 'Low Tide', '<summary>Alone.</summary>'), series(3, 'Ink (Archive)')]),
    '/series/1': feed([
      file(1, 'Tides - 1 - Salt Road', '<summary>File Type: epub+zip - 1.2 MB Summary: A road.</summary>'),
      file(2, 'Tides - Deep Water'),
    ]),
    '/series/2': feed(file(3, 'Low Tide - Low Tide', `${author('Ian Perl')}<summary>epub+zip - 800 KB</summary>`)),
    '/series/3': feed([file(4, 'Ink - Volume 2 - Chapter 8'), file(5, 'Ink - Volume 2 - Chapter 9')]),
  };
  return startFakeServer(({ path, query }) =>
    path.startsWith(home) ? pages[path.slice(home.length) + (query.size > 0 ? `?${query}` : '')] : { status: 401 },
  );
}
