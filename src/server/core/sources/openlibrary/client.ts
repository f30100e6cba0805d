/** Calls to Open Library: only while it is turned on, and no faster than it allows, however many processes there are. */
import { setTimeout as sleep } from 'node:timers/promises';
import { ConnectorError, isConnectorError } from '@/connectors/connector-error';
import { requestSpacingMs, searchWorks, type Caller, type SearchTerms } from '@/connectors/openlibrary';
import { Refusal } from '@/contracts/errors';
import { searchReplySchema, type SearchDocument } from '@/formats/openlibrary/records';
import { getLookups } from '@/server/core/catalogue/lookups';
import { db } from '@/server/platform/db/client';

const MAX_WAIT_MS = 5000;
/** Its 429 names no time. */
const REST_SECONDS = 60;
const MAX_REST_SECONDS = 3600;

export async function requireOpenLibrary(): Promise<Caller> {
  const { openLibrary, contact } = await getLookups();
  if (!openLibrary)
    throw new Refusal(409, 'openlibrary_off', 'Open Library is off. The admin can turn it on under Catalogue.');
  return { contact };
}

export async function search(terms: SearchTerms, signal?: AbortSignal): Promise<SearchDocument[]> {
  const caller = { ...(await requireOpenLibrary()), signal };
  await sleep(await takeTurn(requestSpacingMs(caller)), undefined, { signal });
  try {
    return (await searchWorks(terms, caller, searchReplySchema)).docs;
  } catch (error) {
    if (isConnectorError(error) && (error.kind === 'rate_limited' || error.retryAfterSeconds)) {
      const seconds = Math.min(error.retryAfterSeconds ?? REST_SECONDS, MAX_REST_SECONDS);
      await db()
        .$executeRaw`UPDATE openlibrary_turns SET next_at = greatest(next_at, now() + make_interval(secs => ${seconds}))`;
    }
    throw error;
  }
}

/** Takes the next free moment, and says how many milliseconds off it is. */
async function takeTurn(spacingMs: number): Promise<number> {
  const [turn] = await db().$queryRaw<{ wait: number }[]>`
    INSERT INTO openlibrary_turns AS turns (next_at) VALUES (now() + make_interval(secs => ${spacingMs / 1000}))
    ON CONFLICT (id) DO UPDATE SET next_at = greatest(turns.next_at, now()) + (excluded.next_at - now())
    WHERE turns.next_at < now() + make_interval(secs => ${MAX_WAIT_MS / 1000})
    RETURNING (extract(epoch FROM next_at - now()) * 1000)::float8 AS wait`;
  if (turn) return Math.max(0, turn.wait - spacingMs);
  throw new ConnectorError('rate_limited', 'Open Library has had all the requests it allows for now.');
}
