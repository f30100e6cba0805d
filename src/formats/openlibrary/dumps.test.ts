import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { dumpsOf, type FakeWork } from '@test/fake-openlibrary';
import { eachLine } from './dump-lines';
import { readDumps } from './dumps';
import { workSchema } from './records';

const WORKS: FakeWork[] = [
  { id: 1, title: 'Low Tide', author: 'Ian Perl', readers: 8 },
  {
    id: 2,
    title: 'Salt Road (Tides #1)',
    author: 'Zoë Venn',
    readers: 6,
    subjects: ['Fantasy fiction'],
    description: 'A "long" walk.',
    editions: [
      {
        publish_date: 'March 3, 2004',
        number_of_pages: 300,
        isbn_10: ['0306406152', 'junk'],
        languages: [{ key: '/languages/eng' }],
      },
      { publish_date: '1999', number_of_pages: '12 p.', covers: [-1, 42] },
      { publish_date: '1950', works: [{ key: '/works/OL2W' }, { key: '/works/OL1W' }] },
    ],
  },
  { id: 3, title: 'Salt Road', author: 'Zoë Venn', readers: 4, mergedInto: 2 },
  { id: 4, title: 'No Author', author: '', readers: 20 },
  { id: 5, title: 'Little Read', author: 'Ana Reyes', readers: 1 },
];

async function* chunks(bytes: Buffer, size = 64): AsyncGenerator<Buffer> {
  for (let start = 0; start < bytes.length; start += size) yield bytes.subarray(start, start + size);
}
const read = (dumps: Record<string, string[] | undefined>, limit = 2) =>
  readDumps(async (kind) => dumps[kind] && chunks(gzipSync(dumps[kind].join('\n'))), limit);

it('keeps the most read, counting the readers of merged works, and passes over damaged lines', async () => {
  const dumps = dumpsOf(WORKS);
  dumps.works!.unshift('/type/work\t/works/OL1W\t1\t2024\t{"cut', '', 'nonsense');
  expect(await read(dumps)).toMatchObject([
    {
      key: 'OL2W',
      title: 'Salt Road',
      author: 'Zoë Venn',
      series: { name: 'Tides', position: 1 },
      year: 1999,
      pages: 300,
      language: 'en',
      tags: ['fantasy'],
      description: 'A "long" walk.',
      rating: 4,
      coverUrl: 'openlibrary:42',
      identifiers: { openlibrary: ['OL2W'], isbn13: ['9780306406157'] },
    },
    { title: 'Low Tide', year: undefined, rating: undefined },
  ]);
});

it('does without editions, ratings and redirects, but not without works', async () => {
  const some = { ...dumpsOf(WORKS), editions: undefined, ratings: undefined, redirects: undefined };
  expect((await read(some, 50)).map(({ title }) => title)).toEqual(['Low Tide', 'Salt Road', 'Little Read']);
  await expect(read({ ...some, works: undefined })).rejects.toThrow('The works dump was not found.');
});

it('refuses a dump that was cut short', async () => {
  const cut = gzipSync(dumpsOf(WORKS).works!.join('\n')).subarray(0, -20);
  await expect(eachLine('works', chunks(cut), () => {})).rejects.toThrow('The works dump is cut short');
});

it('gives the same lines wherever the chunks fall, and skips an endless one', async () => {
  const line = fc.fullUnicodeString({ minLength: 1 }).filter((text) => !text.includes('\n'));
  const linesOf = async (text: string, size: number) => {
    const seen: string[] = [];
    await eachLine('works', chunks(gzipSync(text, { level: 0 }), size), (bytes) => seen.push(bytes.toString()));
    return seen;
  };
  const property = fc.asyncProperty(fc.array(line), fc.integer({ min: 3, max: 40 }), async (lines, size) => {
    expect(await linesOf(lines.join('\n'), size)).toEqual(lines);
  });
  await fc.assert(property, { seed: 1, numRuns: 30 });
  expect(await linesOf(`a\n${'x'.repeat(5e6)}\nb`, 1e6)).toEqual(['a', 'b']);
});

it('turns a description’s Markdown into plain text', () => {
  const description =
    'By [Ida](https://a.example). ([source][1])\r\n\r\n----------\r\nAlso in:\r\n\r\n  [1]: https://b.example';
  expect(workSchema.parse({ key: '/works/OL1W', description }).description).toBe('By Ida.');
});
