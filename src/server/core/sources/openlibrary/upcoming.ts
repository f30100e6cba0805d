/** The few books that someone is about to see. Only these are worth a request each. */
import { z } from 'zod';
import { entryIdIn, isOwnBookId, ownBookId } from '@/contracts/own-books';
import { getLookups } from '@/server/core/catalogue/lookups';
import type { Catalogue } from '@/server/core/catalogue/snapshot';
import { loadTaste } from '@/server/core/reader/taste';
import { deckRecommender } from '@/server/core/recommender/with-own';
import { processCache } from '@/server/platform/config/per-process';
import { sql } from '@/server/platform/db/prisma';
import { enqueue } from '@/server/platform/jobs/enqueue';
import { defineJob } from '@/server/platform/jobs/job';
import { saveAnswers, type Answer } from './answers';
import { startEnrichment } from './enrichment';
import { BY_GOODREADS_ID, BY_ISBN, BY_NAME, findBatch, findByName, numbersOf } from './find-work';
import { lastFault, mayBeTheQuestion, notingFaults } from './lookups';
import { wantedBooks, wantedEntries, type Wanted } from './wanted';

/** Each change to the catalogue costs something, so nothing is asked until a near card needs it, and then a few more. */
const NEAR = 5;
const FEW = 8;

export const upcomingJob = defineJob({
  name: 'openlibrary-upcoming',
  schema: z.object({ bookIds: z.array(z.string()) }),
  queue: { policy: 'short', retryLimit: 0, expireInSeconds: 600, retentionMinutes: 10 },
  run: ({ bookIds }, { signal }) => lookUpUpcoming(bookIds, signal),
});

/**
 * Queues a look at the books that a deck or a page will show, the nearest first, and says whether it did.
 * While Open Library is off this costs no query.
 */
export async function lookUpSoon(place: string, bookIds: string[], catalogue: Catalogue): Promise<boolean> {
  // Turning it on or off makes a new catalogue.
  const isOn = processCache('openlibrary-is-on', () => new WeakMap<Catalogue, boolean>());
  if (!isOn.has(catalogue)) isOn.set(catalogue, (await getLookups()).openLibrary);
  const mayHaveGaps = (id: string): boolean => !catalogue.byId.get(id)?.identifiers.openlibrary;
  if (!isOn.get(catalogue) || !bookIds.slice(0, NEAR).some(mayHaveGaps)) return false;
  await enqueue(upcomingJob, { bookIds: bookIds.slice(0, FEW) }, { singletonKey: place });
  return true;
}

async function lookUpUpcoming(bookIds: string[], signal?: AbortSignal): Promise<void> {
  const entryIds = bookIds.filter(isOwnBookId).map(entryIdIn);
  const placeOf = ({ bookId, entry }: Wanted): number =>
    bookIds.findIndex((id) => id === bookId || (entry !== null && id === ownBookId(entry.id)));
  const own =
    entryIds.length > 0 ? await wantedEntries(sql`entry.id = ANY(${entryIds}) AND entry.book_id IS NULL`, FEW) : [];
  const due = [...own, ...(await wantedBooks(bookIds))]
    .filter(({ step }) => step < BY_NAME.step)
    .sort((a, b) => placeOf(a) - placeOf(b));
  if (!due.some((wanted) => placeOf(wanted) < NEAR)) return;

  const answers = new Map<Wanted, Answer>();
  const wasFailing = (await lastFault.get()) !== null;
  // It is answering again, so the shelves need not wait for their schedule.
  if ((await notingFaults(() => ask(due, answers, signal), signal)) && wasFailing) await startEnrichment();
  await saveAnswers([...answers.values()], signal);
  // Otherwise the next swipe in a want-to-read deck would wait for it.
  for (const readerId of new Set(own.map(({ entry }) => entry!.readerId)))
    await deckRecommender(readerId, (await loadTaste(readerId)).preferences);
}

/** Leaves in `answers` all that it learned, even if it fails partway. */
async function ask(due: Wanted[], answers: Map<Wanted, Answer>, signal?: AbortSignal): Promise<void> {
  const unfound = (): Wanted[] => due.filter((wanted) => !answers.get(wanted)?.found);
  for (const way of [BY_ISBN, BY_GOODREADS_ID]) {
    const numbered = unfound().filter((wanted) => wanted.step < way.step && numbersOf(wanted, way).length > 0);
    for (const answer of await findBatch(numbered, way, signal))
      answers.set(answer.wanted, { ...answer, step: way.step });
  }
  for (const wanted of unfound()) {
    try {
      answers.set(wanted, { wanted, step: BY_NAME.step, found: await findByName(wanted, signal) });
    } catch (error) {
      if (mayBeTheQuestion(error)) answers.set(wanted, { wanted, step: BY_NAME.step, hasFailed: true });
      throw error;
    }
  }
}
