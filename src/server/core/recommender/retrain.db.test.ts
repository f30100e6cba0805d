import { describe, expect, it } from 'vitest';
import { BasketBuilder, type SourceEvidence } from '@/contracts/evidence';
import { similarBooks } from '@/engine';
import { keepEvidence } from '@/server/core/sources/downloads/evidence';
import { loadSource } from '@/server/core/sources/loading/load-source';
import { clearCaches } from '@/server/platform/config/per-process';
import { db } from '@/server/platform/db/client';
import { enqueue } from '@/server/platform/jobs/enqueue';
import { runQueued } from '@test/database/jobs';
import { addBook, addBooks, addReader } from '@test/database/rows';
import { getRecommender, skippedModel, takeUpModel } from './current';
import { trainingJob } from './jobs';
import { currentFiles, MODEL, readFile, replaceFile } from './learned-files';
import { retrain } from './retrain';

const TITLES = ['Alder', 'Birch', 'Cedar', 'Dogwood'];

/** Sixty readers love each pair of books, and nothing else joins them. */
function evidenceOf(pairs: [number, number][]): SourceEvidence {
  const ratings = new BasketBuilder();
  pairs.forEach((pair, group) => {
    for (let reader = 0; reader < 60; reader++) pair.forEach((book) => ratings.add(`${group}/${reader}`, book, 5));
  });
  return { keys: TITLES, ratings: ratings.finish(), shelves: new BasketBuilder().finish() };
}

async function loadBooks(): Promise<string[]> {
  const books = TITLES.map((title) => ({ key: title, title, author: `${title} Writer` }));
  const { bookIds } = await loadSource({ id: 'goodbooks', books });
  return TITLES.map((title) => bookIds.get(title)!);
}

const learnFromSource = (...source: Parameters<typeof keepEvidence>) => keepEvidence(...source).then(() => retrain());
const closestTo = async (id: string) => similarBooks(await getRecommender(), id, 5);

describe('training', () => {
  it('learns from a source, and another process reads the same model', async () => {
    const [alder, birch] = await loadBooks();
    expect(await closestTo(alder!)).toEqual([]);

    await learnFromSource(
      'goodbooks',
      evidenceOf([
        [0, 1],
        [2, 3],
      ]),
    );
    expect(await closestTo(alder!)).toEqual([birch]);
    clearCaches();
    expect(await closestTo(alder!)).toEqual([birch]);
  });

  it('changes nothing for the same evidence, and keeps one version of new evidence', async () => {
    const [alder, , cedar] = await loadBooks();
    await learnFromSource('goodbooks', evidenceOf([[0, 1]]));
    const before = await currentFiles('');
    await learnFromSource('goodbooks', evidenceOf([[0, 1]]));
    expect(await currentFiles('')).toEqual(before);

    await learnFromSource('goodbooks', evidenceOf([[0, 2]]));
    expect(await closestTo(alder!)).toEqual([cedar]);
    expect(await db().learnedFile.count()).toBe(2);
  });

  it("joins the install's own ratings to the source's in the job", async () => {
    const [alder, birch] = await loadBooks();
    await learnFromSource('goodbooks', evidenceOf([[0, 1]]));
    const pair = await addBooks(2);
    for (let made = 0; made < 3; made++) {
      const { id: readerId } = await addReader();
      const data = pair.map(({ id, title, author }) => ({
        readerId,
        bookId: id,
        title,
        author,
        status: 'read' as const,
        liked: true,
      }));
      await db().shelfEntry.createMany({ data });
    }
    expect(await closestTo(pair[0]!.id)).toEqual([]);

    await enqueue(trainingJob, {});
    expect(await runQueued(trainingJob)).toEqual([]);
    expect(await closestTo(pair[0]!.id)).toEqual([pair[1]!.id]);
    expect(await closestTo(alder!)).toEqual([birch]);
  });

  it('gives a new book neighbours at once, with no training', async () => {
    const [alder] = await loadBooks();
    await learnFromSource('goodbooks', evidenceOf([[0, 1]]));
    const typed = await addBook({ author: 'Alder Writer', source: 'manual' });
    expect(await closestTo(alder!)).toContain(typed.id);
    expect(await closestTo(typed.id)).toEqual([alder]);
  });

  it('names a damaged model that follows a sound one, and trains again', async () => {
    const [alder, birch] = await loadBooks();
    await learnFromSource('goodbooks', evidenceOf([[0, 1]]));
    const [model] = await currentFiles(MODEL);
    await replaceFile(MODEL, model!.fingerprint, Buffer.alloc(16));
    await takeUpModel();
    expect(await skippedModel()).toMatchObject({ table: 'learned_chunks' });

    await retrain();
    expect(await skippedModel()).toBeUndefined();
    expect(await closestTo(alder!)).toEqual([birch]);
  });

  it('keeps the old version when writing a new one is cut short', async () => {
    const bytes = Buffer.from(Array.from({ length: 300_000 }, (_byte, at) => at % 251));
    await replaceFile(MODEL, 'old', bytes);
    await expect(replaceFile(MODEL, 'new', bytes, AbortSignal.abort())).rejects.toThrow();
    const files = await currentFiles(MODEL);
    expect(files).toMatchObject([{ fingerprint: 'old' }]);
    expect((await readFile(files[0]!))!.equals(bytes)).toBe(true);
  });
});
