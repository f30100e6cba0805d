import { db } from '@/server/platform/db/client';

/**
 * Makes every other change to these books' requests and deliveries wait until the open transaction ends.
 * Books share 32 locks, taken in order, so a bulk action can neither deadlock nor run out of them.
 */
export async function lockRequestsFor(bookIds: string[]): Promise<void> {
  await db().$executeRaw`
    SELECT pg_advisory_xact_lock(hashtext('requests'), stripe)
    FROM (SELECT DISTINCT hashtext(id) & 31 AS stripe FROM unnest(${bookIds}::text[]) id ORDER BY stripe) stripes`;
}
