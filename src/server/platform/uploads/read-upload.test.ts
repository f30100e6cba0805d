import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { messageOf } from '@/contracts/errors';
import { readHistory } from '@/formats/history/read-history';
import { HOSTILE_FILES, pileOfAccents, sheetThatFillsMemory } from '@test/hostile-inputs';
import { readUpload } from './read-upload';

const ORDINARY = Buffer.from('Title,Author\nEmma,Jane Austen');

async function read(bytes: Uint8Array, seconds?: number) {
  return (await readUpload({ kind: 'history', bytes }, seconds)).open();
}

it('gives what the reader of histories gives', async () => {
  const book = { id: 'emma', title: 'Emma', author: 'Jane Austen' };
  const exported = {
    bookdate: 1,
    entries: [{ ...book, status: 'read', review: 'One\ntwo\u2028three' }, {}],
    favourites: [book],
    swipes: [{ book, action: 'left', createdAt: '2024-03-09T00:00:00.000Z' }],
  };
  const fixtures = readdirSync('test/fixtures/history').map((name) => readFileSync(`test/fixtures/history/${name}`));
  for (const bytes of [...fixtures, Buffer.from(JSON.stringify(exported))])
    expect(await read(bytes)).toEqual(await readHistory(bytes));
});

it.each(HOSTILE_FILES)('refuses %s', async (_name, make, cause) => {
  const bytes = await make();
  await Promise.all(
    (['history', 'list'] as const).map((kind) =>
      expect(readUpload({ kind, bytes })).rejects.toMatchObject({
        name: 'Refusal',
        message: expect.stringMatching(cause),
      }),
    ),
  );
});

it('reads a long review, a stray far cell and many empty lines', async () => {
  const row = (cells: string) => `${cells}${','.repeat(16_000)}\n`;
  const file = row('Title,Author,Review') + row(`Emma,A,${'é'.repeat(200_000)}`) + '\n'.repeat(500_000) + row('Kim,B,');
  expect((await read(Buffer.from(file))).records).toMatchObject([
    { title: 'Emma', review: `${'é'.repeat(49_999)}…` },
    { title: 'Kim', row: 500_003 },
  ]);
});

it('keeps thirty of the accents in a cell that is within its limit', async () => {
  const { records } = await read(Buffer.from(`Title,Author\nx${pileOfAccents(900)},A`));
  expect(records[0]?.title).toBe(`x${'\u0301'.repeat(30)}`);
});

describe('a worker', () => {
  it('is stopped at its limit of memory, and holds up no other file', async () => {
    const finished: string[] = [];
    const hostile = read(await sheetThatFillsMemory(), 80).finally(() => finished.push('hostile'));
    await read(ORDINARY).finally(() => finished.push('ordinary'));
    await expect(hostile).rejects.toMatchObject({
      code: 'file_too_large',
      message: expect.stringContaining('512 MB of memory'),
    });
    expect(finished).toEqual(['ordinary', 'hostile']);
  });

  it('that cannot be loaded is named as the cause, and not the file', async () => {
    vi.stubEnv('BOOKDATE_ROOT', '/nowhere');
    onTestFinished(() => void vi.unstubAllEnvs());
    await expect(read(ORDINARY).catch(messageOf)).resolves.toMatch(/Cannot find module .*upload\.worker/);
  });

  it('is stopped at its limit of time, and the files behind it are read', async () => {
    const bytes = await sheetThatFillsMemory();
    const stopped = [1, 2].map(() => expect(read(bytes, 0.5)).rejects.toThrow('more than 0.5 seconds'));
    expect((await read(ORDINARY)).records).toHaveLength(1);
    await Promise.all(stopped);
  });
});

it('refuses a file when too many are waiting', async () => {
  const outcomes = await Promise.allSettled(Array.from({ length: 67 }, () => read(ORDINARY)));
  expect(outcomes.filter(({ status }) => status === 'rejected')).toMatchObject([
    { reason: { status: 429, code: 'imports_busy' } },
  ]);
});
