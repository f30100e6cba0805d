/** Open Library's API, covers and dumps on loopback, with the real service's quirks. The books are invented. */
import { gzipSync } from 'node:zlib';
import sharp from 'sharp';
import { authorKeyOf, search, type FakeWork } from './fake-openlibrary-search';
import { startFakeServer, type FakeAnswer, type FakeServer, type SeenRequest } from './fake-server';

export type { FakeWork };

export function coverImage(width = 900, height = 1350): Promise<Buffer> {
  return sharp({ create: { width, height, channels: 3, background: '#345' } })
    .jpeg()
    .toBuffer();
}

function recordOf(work: FakeWork): object {
  const key = `/works/OL${work.id}W`;
  if (work.mergedInto) return { key, type: { key: '/type/redirect' }, location: `/works/OL${work.mergedInto}W` };
  const author = `/authors/${authorKeyOf(work)}`;
  // Odd and even works differ in the two ways that real records do.
  const isOdd = work.id % 2 === 1;
  return {
    key,
    type: { key: '/type/work' },
    title: work.title,
    subjects: work.subjects,
    covers: [-1, work.coverId ?? -1],
    authors: [{ author: isOdd ? { key: author } : author }],
    description: isOdd && work.description ? { type: '/type/text', value: work.description } : work.description,
  };
}

export function dumpLine(type: string, key: string, record: object): string {
  return `/type/${type}\t${key}\t1\t2024-01-01T00:00:00\t${JSON.stringify({ key, ...record })}`;
}

export function dumpsOf(works: FakeWork[]): Record<string, string[]> {
  const live = works.filter((work) => !work.mergedInto);
  const workLine = (work: FakeWork) =>
    dumpLine(work.mergedInto ? 'redirect' : 'work', `/works/OL${work.id}W`, recordOf(work));
  const perReader = (share: number, cell: string) =>
    works.flatMap(({ id, readers = 0 }) =>
      Array<string>(Math.floor(readers * share)).fill(`/works/OL${id}W\t\\N\t${cell}\t2024-01-01`),
    );
  return {
    'reading-log': perReader(1, 'Want to Read'),
    ratings: perReader(0.5, '4'),
    redirects: works.filter((work) => work.mergedInto).map(workLine),
    works: live.map(workLine),
    authors: [
      ...new Set(live.map((work) => dumpLine('author', `/authors/${authorKeyOf(work)}`, { name: work.author }))),
    ],
    editions: live.flatMap(({ id, editions = [] }) =>
      editions.map((edition, n) =>
        dumpLine('edition', `/books/OL${id}${n}M`, { works: [{ key: `/works/OL${id}W` }], ...edition }),
      ),
    ),
  };
}

export function startFakeOpenLibrary(works: FakeWork[]): Promise<FakeServer> {
  return startFakeServer(async ({ path, query, headers }: SeenRequest): Promise<FakeAnswer> => {
    if (!headers['user-agent']?.startsWith('BookDate/')) return { status: 403 };
    if (path === '/search.json') return search(works, query);

    if (path.startsWith('/b/id/')) {
      if (works.some(({ coverId }) => path === `/b/id/${coverId}-L.jpg`))
        return { status: 302, headers: { location: '/archive/cover.jpg' } };
      return query.get('default') === 'false' ? undefined : { body: await coverImage(1, 1) };
    }
    if (path === '/archive/cover.jpg') return { body: await coverImage(), headers: { 'content-type': 'image/jpeg' } };

    const [, folder, kind = ''] = /^\/(data|archive)\/ol_dump_([a-z-]+)_latest\.txt\.gz$/.exec(path) ?? [];
    const lines = folder && dumpsOf(works)[kind];
    if (!lines) return undefined;
    return folder === 'data'
      ? { status: 302, headers: { location: path.replace('data', 'archive') } }
      : { body: gzipSync(lines.join('\n')) };
  });
}
