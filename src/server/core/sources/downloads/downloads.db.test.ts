import { gzipSync } from 'node:zlib';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { getCatalogue } from '@/server/core/catalogue/snapshot';
import { trainingJob } from '@/server/core/recommender/jobs';
import { currentFiles, MODEL } from '@/server/core/recommender/learned-files';
import { retrain } from '@/server/core/recommender/retrain';
import { db } from '@/server/platform/db/client';
import { runQueued } from '@test/database/jobs';
import { startFakeGoodbooks } from '@test/fake-goodbooks';
import { startFakeOpenLibrary } from '@test/fake-openlibrary';
import type { FakeServer } from '@test/fake-server';
import { markLoaded } from '../loaded';
import { catalogueOverview } from '../overview';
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

it('says when an earlier release loaded goodbooks, until it is loaded again', async () => {
  const isOutdated = async () => (await catalogueOverview()).downloads.goodbooks.isOutdated;
  expect(await isOutdated()).toBe(false);
  await markLoaded('goodbooks', 'as 1.0.0 wrote it');
  expect(await isOutdated()).toBe(true);
  await addGoodbooks({ from: goodbooks.url });
  expect(await isOutdated()).toBe(false);
});

it('trains by itself after a load that was killed once its books had appeared', async () => {
  const model = async () => (await currentFiles(MODEL))[0]?.fingerprint;
  const killedAt = (last: string) =>
    expect(
      addGoodbooks({
        from: goodbooks.url,
        onProgress(step) {
          if (step === last) throw new Error('Killed');
        },
      }),
    ).rejects.toThrow('Killed');

  // Ratings whose books never came do a routine training no harm.
  await killedAt('Storing books');
  await retrain();
  const old = await model();

  await killedAt('Learning from the ratings');
  expect(await catalogueOverview()).toMatchObject({ books: 12, downloads: { goodbooks: { isLoaded: true } } });
  expect(await runQueued(trainingJob, { early: true })).toEqual([]);
  const healed = await model();
  expect(healed).not.toBe(old);

  await addGoodbooks({ from: goodbooks.url });
  expect(await model()).toBe(healed);
});

it('names the setting that turns a download off', async () => {
  vi.stubEnv('BOOKDATE_GOODBOOKS_URL', 'off');
  vi.stubEnv('BOOKDATE_OPENLIBRARY_URL', 'off');
  await expect(addGoodbooks()).rejects.toThrow('BOOKDATE_GOODBOOKS_URL=off');
  await expect(addOpenLibrary()).rejects.toThrow('BOOKDATE_OPENLIBRARY_URL=off');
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

it('outwaits an outage between two dumps', async () => {
  const steps = new Set<string>();
  await addOpenLibrary({
    from: library.url,
    onProgress(step) {
      if (steps.size === 0) library.answerNext('drop', 'drop', 'drop', 'drop');
      steps.add(step);
    },
  });
  expect(steps).toContain('Waiting for Open Library to answer again');
  expect(await db().book.count()).toBe(2);
});

it('starts a download again by itself when it is cut off, but not for ever', async () => {
  const download = async () => (await catalogueOverview()).downloads.openlibrary;
  async function cutOff(): Promise<unknown[]> {
    const dump = gzipSync('/works/OL1W');
    library.answerNext({ body: dump, cutAfter: 5 }, { status: 403 });
    return runQueued(downloadJobs.openlibrary, { early: true });
  }
  await startDownload('openlibrary');
  for (let retries = 0; retries < 3; retries += 1) {
    expect(await cutOff()).toHaveLength(1);
    expect((await download()).task).toMatchObject({ state: 'running', message: 'Waiting to start again' });
  }
  expect(await cutOff()).toEqual([]);
  expect((await download()).task).toMatchObject({ state: 'failed', message: expect.stringContaining('403') });

  await startDownload('openlibrary');
  await cutOff();
  expect(await runQueued(downloadJobs.openlibrary, { early: true })).toEqual([]);
  expect(await download()).toMatchObject({ isLoaded: true, task: null });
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
  expect(await download()).toEqual({ isLoaded: true, isOutdated: false, task: null });
});
