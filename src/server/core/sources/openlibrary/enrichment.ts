/**
 * Fills in covers, descriptions and subjects, and finds the shelved books that the catalogue lacks. Each answer is
 * remembered in `openlibrary_lookups`, which is both the cache and the place to resume from.
 */
import { z } from 'zod';
import { isConnectorError, type FailureKind } from '@/connectors/connector-error';
import type { SourceBook } from '@/contracts/book';
import type { CatalogueOverview } from '@/contracts/catalogue';
import { isRefusal } from '@/contracts/errors';
import { toSourceBook } from '@/formats/openlibrary/records';
import { getLookups } from '@/server/core/catalogue/lookups';
import { db } from '@/server/platform/db/client';
import { enqueue } from '@/server/platform/jobs/enqueue';
import { defineJob, type Job } from '@/server/platform/jobs/job';
import { defineSetting } from '@/server/platform/settings/setting';
import { loadSource } from '../loading/load-source';
import { describe, findWork, type Wanted } from './find-work';

const BATCH_SIZE = 25;
const ASK_AGAIN_DAYS = { answered: 90, failed: 1 };
/** These say nothing about the book that was asked for, so it keeps its place in the queue. */
const OUTAGES: FailureKind[] = ['unreachable', 'rate_limited', 'bad_key', 'not_sent'];

export const lastFault = defineSetting('openlibrary.fault', z.string().nullable(), null);

interface Lookup extends Wanted {
  key: string;
  /** Null for a shelf entry that has no book yet. */
  bookId: string | null;
  isDescribed: boolean;
}

export const enrichmentJob: Job = defineJob({
  name: 'openlibrary-enrichment',
  schema: z.object({}),
  queue: { policy: 'short', retryLimit: 2, expireInSeconds: 3600 },
  cron: '*/10 * * * *',
  async run(_, { signal }) {
    if (await enrichBatch(signal)) await startEnrichment();
  },
});

export function startEnrichment(): Promise<void> {
  return enqueue(enrichmentJob, {});
}

/** True when there is more to do now. After a fault, the schedule tries again. */
export async function enrichBatch(signal?: AbortSignal, size = BATCH_SIZE): Promise<boolean> {
  if (!(await getLookups()).openLibrary) return false;
  const lookups = await dueLookups(size);
  const answers: { lookup: Lookup; book?: SourceBook; days: number }[] = [];
  let fault: string | null = null;
  for (const lookup of lookups) {
    try {
      answers.push({ lookup, book: await lookUp(lookup, signal), days: ASK_AGAIN_DAYS.answered });
    } catch (error) {
      if (signal?.aborted || (isRefusal(error) && error.code === 'openlibrary_off')) break;
      if (!isConnectorError(error)) throw error;
      if (!OUTAGES.includes(error.kind)) answers.push({ lookup, days: ASK_AGAIN_DAYS.failed });
      fault = error.message;
      break;
    }
  }

  const remember = async (): Promise<void> => {
    for (const { lookup, book, days } of answers) {
      const answer = { workKey: book?.key ?? null, dueAt: new Date(Date.now() + days * 86_400_000) };
      await db().openLibraryLookup.upsert({
        where: { key: lookup.key },
        create: { key: lookup.key, ...answer },
        update: answer,
      });
    }
    await lastFault.set(fault);
  };
  const books = answers.flatMap(({ book }) => book ?? []);
  const matched = new Map(
    answers.flatMap(({ lookup, book }) => (book && lookup.bookId ? [[book.key, lookup.bookId] as const] : [])),
  );
  await (books.length > 0 ? loadSource({ id: 'openlibrary', books, matched }, { onPublish: remember }) : remember());
  return fault === null && lookups.length === size;
}

async function lookUp(lookup: Lookup, signal?: AbortSignal): Promise<SourceBook | undefined> {
  const found = await findWork(lookup, signal);
  const book = found && (lookup.isDescribed ? toSourceBook(found) : await describe(found, signal));
  // Its readership is only an estimate, and must not shift a book that has one.
  return book && lookup.bookId ? { ...book, popularity: undefined } : book;
}

/** Shelved books that the catalogue lacks, then books that readers have met, then the best known. */
function dueLookups(limit: number): Promise<Lookup[]> {
  return db().$queryRaw<Lookup[]>`
    WITH wanted AS (
      SELECT DISTINCT title, author, NULL AS "bookId", false AS "isDescribed", 10::float8 AS urgency
      FROM shelf_entries WHERE book_id IS NULL AND NOT match_fixed AND title <> '' AND author <> ''
      UNION ALL
      SELECT title, author, id, coalesce(description, '') <> '', popularity + 2 * (
        id IN (SELECT book_id FROM recommendations) OR id IN (SELECT book_id FROM shelf_entries WHERE book_id IS NOT NULL))::int
      FROM books
      WHERE NOT hidden
        AND (coalesce(description, '') = '' OR coalesce(tags, '{}') = '{}' OR coalesce(cover_url, '') NOT LIKE 'library:%')
        AND NOT EXISTS (SELECT FROM book_records WHERE book_id = books.id AND source = 'openlibrary')
        AND NOT EXISTS (SELECT FROM catalogue_loads WHERE id = load_id)
    ), keyed AS (SELECT *, md5(title || '|' || author) AS key FROM wanted)
    SELECT key, title, author, "bookId", "isDescribed" FROM keyed
    WHERE NOT EXISTS (SELECT FROM openlibrary_lookups done WHERE done.key = keyed.key AND due_at > now())
    ORDER BY urgency DESC, key LIMIT ${limit}`;
}

export async function enrichmentStatus(): Promise<CatalogueOverview['enrichment']> {
  const { _count } = await db().openLibraryLookup.aggregate({ _count: { key: true, workKey: true } });
  return { checked: _count.key, found: _count.workKey, fault: await lastFault.get() };
}
