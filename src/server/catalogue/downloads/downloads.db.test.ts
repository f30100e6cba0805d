import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { runQueued } from '@test/database/jobs';
import { startFakeGoodbooks } from '@test/fake-goodbooks';
import { startFakeOpenLibrary } from '@test/fake-openlibrary';
import type { FakeServer } from '@test/fake-server';
import { db } from '../../db/client';
import { catalogueOverview } from '../overview';
import { getCatalogue } from '../snapshot';
import { addGoodbooks } from './goodbooks';
import { addOpenLibrary } from './openlibrary';
import { downloadJobs, startDownload } from './task';

let goodbooks: FakeServer;
let library: FakeServer;
beforeEach(async () => {
  goodbooks = await startFakeGoodbooks(12);
  library = await startFakeOpenLibrary([
    { id: 1, title: 'Salt Road', author: 'Ida Venn', readers: 3 },
    { id: 2, title: 'Low Tide', author: 'Ian Perl', readers: 2 },
  ]);
  vi.stubEnv('BOOKDATE_OPENLIBRARY_URL', library.url);
});
afterEach(async () => {
  vi.unstubAllEnvs();
  await Promise.all([goodbooks.close(), library.close()]);
});

it('downloads goodbooks through a fault, and changes nothing the second time', async () => {
  goodbooks.answerNext({ status: 503, headers: { 'retry-after': '0' } });
  const fractions: number[] = [];
  expect((await addGoodbooks({ from: goodbooks.url, onProgress: (_, done) => fractions.push(done) })).added).toBe(12);
  expect(fractions).toEqual(fractions.toSorted());
  expect(await catalogueOverview()).toMatchObject({
    sources: [{ id: 'goodbooks', books: 12, credit: expect.stringContaining('CC BY-SA 4.0') }],
    downloads: { goodbooks: { isLoaded: true } },
  });

  const catalogue = await getCatalogue();
  expect(await addGoodbooks({ from: `${goodbooks.url}/` })).toMatchObject({ added: 0, updated: 0 });
  expect(await getCatalogue()).toBe(catalogue);
});

it('says what to do when the download cannot be had, and stores nothing', async () => {
  goodbooks.answerNext(...Array(4).fill({ status: 503, headers: { 'retry-after': '0' } }));
  await expect(addGoodbooks({ from: goodbooks.url })).rejects.toThrow('Check that this machine is online');
  await expect(addGoodbooks({ from: `${goodbooks.url}/wrong` })).rejects.toThrow('/wrong/books.csv was not found');
  await expect(addGoodbooks({ from: 'test/fixtures' })).rejects.toThrow('books.csv is missing');
  await expect(addGoodbooks({ from: 'no-such-folder' })).rejects.toThrow('not a folder');
  expect(await db().book.count()).toBe(0);
});

it('keeps the most read of Open Library’s dumps', async () => {
  await addOpenLibrary({ from: library.url, limit: 1 });
  expect((await getCatalogue()).books).toMatchObject([{ title: 'Salt Road', identifiers: { openlibrary: ['OL1W'] } }]);
});

it('runs one download however often it is asked, and shows its failure and then its success', async () => {
  const download = async () => (await catalogueOverview()).downloads.openlibrary;
  library.answerNext({ status: 403 });
  await Promise.all([startDownload('openlibrary'), startDownload('openlibrary')]);
  expect((await download()).task?.state).toBe('running');
  await runQueued(downloadJobs.openlibrary);
  expect(await download()).toMatchObject({
    isLoaded: false,
    task: { state: 'failed', message: expect.stringContaining('403') },
  });

  await startDownload('openlibrary');
  await runQueued(downloadJobs.openlibrary);
  expect(await download()).toEqual({ isLoaded: true, task: null });
});
