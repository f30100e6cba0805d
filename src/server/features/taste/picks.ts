import type { PicksOutcome } from '@/contracts/taste';
import { db } from '@/server/platform/db/client';

/** A pick is a book that was on no shelf until the reader said yes to its card, and that they had not read. */
export async function picksOutcome(readerId: string): Promise<PicksOutcome> {
  const [outcome] = await db().$queryRaw<[PicksOutcome]>`
    WITH entries AS (
      SELECT status, CASE WHEN status IN ('read', 'dnf') THEN rating END AS stars, coalesce(book_id IN (
        SELECT book_id FROM swipes
        WHERE reader_id = ${readerId} AND action = 'right' AND NOT marked_as_known
          AND undone_at IS NULL AND repeat_of IS NULL AND coalesce(previous_entry, 'null') = 'null'
      ), false) AS is_pick
      FROM shelf_entries WHERE reader_id = ${readerId}
    )
    SELECT count(*) FILTER (WHERE is_pick AND status = 'read')::int AS read,
      count(*) FILTER (WHERE is_pick AND status = 'reading')::int AS reading,
      count(*) FILTER (WHERE is_pick AND status = 'dnf')::int AS dnf,
      count(*) FILTER (WHERE is_pick AND status = 'want')::int AS want,
      json_build_object('count', count(stars) FILTER (WHERE is_pick), 'average', avg(stars) FILTER (WHERE is_pick)) AS ratings,
      json_build_object('count', count(stars) FILTER (WHERE NOT is_pick), 'average', avg(stars) FILTER (WHERE NOT is_pick)) AS "otherRatings"
    FROM entries`;
  return outcome;
}
