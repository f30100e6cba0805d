/** The job that looks up readers' shelves in batches, and then the authors whom they like. */
import { z } from 'zod';
import { BATCH_SIZE } from '@/connectors/openlibrary';
import { getLookups } from '@/server/core/catalogue/lookups';
import { db } from '@/server/platform/db/client';
import { sql } from '@/server/platform/db/prisma';
import { enqueue } from '@/server/platform/jobs/enqueue';
import { defineJob, type Job } from '@/server/platform/jobs/job';
import { saveAnswers } from './answers';
import { fetchAuthors } from './authors';
import { BY_GOODREADS_ID, BY_ISBN, findBatch } from './find-work';
import { forgetOldLookups, lastFault, notingFaults } from './lookups';
import { NEXT_BATCH, wantedEntries } from './wanted';

/** Most faults pass at once. This is just longer than the rest after a 429, and later tries are the schedule's. */
const SECOND_TRY_SECONDS = 65;

export const enrichmentJob: Job = defineJob({
  name: 'openlibrary-enrichment',
  schema: z.object({}),
  queue: { policy: 'short', retryLimit: 2, expireInSeconds: 3600 },
  cron: '*/10 * * * *',
  async run(_, { signal }) {
    const wasFailing = (await lastFault.get()) !== null;
    if (await enrichBatch(signal)) await startEnrichment();
    else if (!wasFailing && (await lastFault.get()))
      await enqueue(enrichmentJob, {}, { startAfter: SECOND_TRY_SECONDS });
  },
});

export function startEnrichment(): Promise<void> {
  return enqueue(enrichmentJob, {});
}

/** Does the next piece of the work. True when there may be more to do now. */
export async function enrichBatch(signal?: AbortSignal): Promise<boolean> {
  if (!(await getLookups()).openLibrary) return false;
  let hasAsked = false;
  const isSound = await notingFaults(async () => {
    hasAsked = (await lookUpShelves(signal)) || (await lookUpAuthors(signal));
  }, signal);
  if (isSound && !hasAsked) await forgetOldLookups();
  return isSound && hasAsked;
}

async function lookUpShelves(signal?: AbortSignal): Promise<boolean> {
  for (const way of [BY_ISBN, BY_GOODREADS_ID]) {
    const waiting = await wantedEntries(sql`${NEXT_BATCH} = ${way.step}`, BATCH_SIZE);
    if (waiting.length === 0) continue;
    const answers = await findBatch(waiting, way, signal);
    await saveAnswers(
      answers.map((answer) => ({ ...answer, step: way.step })),
      signal,
    );
    return true;
  }
  return false;
}

async function lookUpAuthors(signal?: AbortSignal): Promise<boolean> {
  for (const { id } of await db().reader.findMany({ select: { id: true }, orderBy: { createdAt: 'desc' } }))
    if (await fetchAuthors(id, signal)) return true;
  return false;
}
