// `bookdate catalogue add openlibrary` on synthetic dumps: peak memory, which must not grow with the big dumps' size.
import { createWriteStream, rmSync } from 'node:fs';
import path from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { dumpLine } from '@test/fake-openlibrary';
import { temporaryFolder } from '@test/server';
import { inventor } from './books/invented-books';
import { measuredCommand } from './books/measured-command';
import { verdict } from './support/timing';

/** Works that anyone has shelved. Counting their readers is the part that does grow. */
const SHELVED = 3_000_000;
const DESCRIBED = 200_000;
const POPULAR = 70_000;

const folder = temporaryFolder();
const invent = await inventor();

function writeDump(kind: string, count: number, lineOf: (n: number) => string): Promise<void> {
  function* blocks(): Generator<string> {
    for (let start = 1; start <= count; start += 1000)
      yield Array.from({ length: 1000 }, (_, n) => `${lineOf(start + n)}\n`).join('');
  }
  return pipeline(
    blocks(),
    createGzip({ level: 1 }),
    createWriteStream(path.join(folder, `ol_dump_${kind}_latest.txt.gz`)),
  );
}

function isbn(n: number): string {
  const digits = `978${String(n).padStart(9, '0')}`;
  return (
    digits + ((10 - ([...digits].reduce((sum, digit, at) => sum + Number(digit) * (at % 2 ? 3 : 1), 0) % 10)) % 10)
  );
}

try {
  const subjects = [
    'Fiction',
    'Fiction, fantasy, general',
    'Magic',
    'Friendship',
    'Large type books',
    'England, fiction',
  ];
  await writeDump(
    'reading-log',
    SHELVED + POPULAR,
    (n) => `/works/OL${n > SHELVED ? n - SHELVED : n}W\t\\N\tWant to Read\t2024-01-01`,
  );
  await writeDump('ratings', 500_000, (n) => `/works/OL${n}W\t\\N\t${1 + (n % 5)}\t2024-01-01`);
  await writeDump('works', DESCRIBED, (n) => {
    const [type, authors] = [{ key: '/type/work' }, [{ author: { key: `/authors/OL${n}A` } }]];
    return dumpLine('work', `/works/OL${n}W`, {
      type,
      authors,
      subjects,
      title: invent.title(),
      description: invent.description(),
      covers: [n],
    });
  });
  await writeDump('authors', DESCRIBED, (n) => dumpLine('author', `/authors/OL${n}A`, { name: invent.author() }));
  await writeDump('editions', 3 * DESCRIBED, (n) =>
    dumpLine('edition', `/books/OL${n}M`, {
      works: [{ key: `/works/OL${n % DESCRIBED}W` }],
      isbn_13: [isbn(n)],
      number_of_pages: 300,
      publish_date: '2001',
    }),
  );
  const { megabytes, summary } = await measuredCommand(
    ['catalogue', 'add', 'openlibrary', '--from', folder],
    path.join(folder, 'data'),
  );
  console.log(`The 50,000 most read of 3 million works, embedded database included: ${summary}`);
  console.log(`Target under 1 GB: ${verdict(megabytes < 1024)}`);
} finally {
  rmSync(folder, { recursive: true, force: true });
}
