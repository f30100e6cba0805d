// `GET /api/books` on a running server, at 12,000 and 120,000 books: the starter catalogue among invented ones.
import type { SourceBook } from '@/contracts/book';
import { ADMIN_TOKEN, TestServer } from '@test/server';
import { inventor } from './books/invented-books';
import { millisecondsFor, percentile, verdict } from './support/timing';

const TARGETS_MS = new Map([
  [12_000, 50],
  [120_000, 150],
]);
const SAMPLE_EVERY = 25;
const INSERT_BATCH = 10_000;

function mistype(text: string, change: (word: string, at: number) => string): string {
  const [longest = ''] = text.split(' ').toSorted((a, b) => b.length - a.length);
  return longest.length < 5 ? text : text.replace(longest, change(longest, longest.length >> 1));
}

/** Ways to ask for one book, which should then come first. */
const WAYS: Record<string, (book: SourceBook) => string> = {
  title: ({ title }) => title,
  'a letter missing': ({ title }) => mistype(title, (word, at) => word.slice(0, at) + word.slice(at + 1)),
  'letters swapped': ({ title }) =>
    mistype(title, (word, at) => word.slice(0, at) + word[at + 1] + word[at] + word.slice(at + 2)),
  'words reversed': ({ title, author }) => `${title} ${author}`.split(' ').reverse().join(' '),
  'half typed': ({ title, author }) => `${author.split(' ').at(-1)} ${title.slice(0, Math.max(8, title.length >> 1))}`,
};
/** These match much of the catalogue. */
const BROAD = ['t', 's', 'the', 'the s', 'of the', 'a', 'love', 'and the of in a to'];

const invent = await inventor();
const sample = invent.books.filter((_, place) => place % SAMPLE_EVERY === 0);
const server = await TestServer.start();
const search = (q: string) => server.api(`/api/books?${new URLSearchParams({ q })}`, { token: ADMIN_TOKEN });
const show = (times: number[]) =>
  `p50 ${percentile(times, 0.5).toFixed(1)} ms, p99 ${percentile(times, 0.99).toFixed(1)} ms`;

async function growTo(size: number): Promise<void> {
  let { count } = (await server.sql<{ count: number }>('SELECT count(*)::int FROM books'))[0]!;
  for (; count < size; count += INSERT_BATCH) {
    const rows = Array.from({ length: Math.min(INSERT_BATCH, size - count) }, () => ({
      title: invent.title(),
      author: invent.author(),
      popularity: 0.3 + 0.35 * invent.random(),
    }));
    await server.sql(
      `INSERT INTO books (title, author, popularity, source, load_id)
       SELECT title, author, popularity, 'bench', 'bench' FROM json_populate_recordset(NULL::books, $1)`,
      [JSON.stringify(rows)],
    );
  }
  await server.sql('ANALYZE books');
}

try {
  for (const [size, target] of TARGETS_MS) {
    await growTo(size);
    const first = await millisecondsFor(() => search('dune'));
    console.log(
      `${size.toLocaleString('en')} books (reading and indexing the new ones took ${(first / 1000).toFixed(1)} s)`,
    );
    const [all, bare, broad]: [number[], number[], number[]] = [[], [], []];
    for (const [way, queryFor] of Object.entries(WAYS)) {
      const times: number[] = [];
      let hits = 0;
      for (const book of sample) {
        times.push(
          await millisecondsFor(
            async () => (hits += Number((await search(queryFor(book))).body.books[0]?.title === book.title)),
          ),
        );
        bare.push(await millisecondsFor(() => server.api('/api/health')));
      }
      all.push(...times);
      console.log(`  ${way.padEnd(18)} ${show(times)}, right book first in ${hits} of ${sample.length}`);
    }
    for (const q of [...BROAD, ...BROAD, ...BROAD]) broad.push(await millisecondsFor(() => search(q)));
    console.log(`  ${'broad words'.padEnd(18)} ${show(broad)}`);
    console.log(`  ${'baseline (health)'.padEnd(18)} ${show(bare)}`);
    console.log(
      `  all: ${show([...all, ...broad])}; target p99 under ${target} ms: ${verdict(percentile([...all, ...broad], 0.99) < target)}`,
    );
  }
} finally {
  await server.stop();
}
