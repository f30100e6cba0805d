import { createHash } from 'node:crypto';
import type { RuleHit } from '@/contracts/rules';
import { VERSION_SQL, type Version } from '@/server/core/catalogue/snapshot';
import type { SavedDecision } from '@/server/core/reader/decision';
import { quotaSql, type Quota } from '@/server/core/requests/quota';
import { db } from '@/server/platform/db/client';

export const ROUND_SIZE = 20;

/** A row of `recommendations`. */
export interface CardRow {
  id: string;
  bookId: string;
  /** Null for a row typed in Prisma Studio that has yet to join a round. */
  round: number | null;
  position: number | null;
  state: 'dealt' | 'swiped' | 'replaced';
  pinned: boolean;
  reason: string | null;
  becauseOf: string[];
  ruleHits: RuleHit[];
}

export interface SwipedRow extends SavedDecision {
  swipeId: string;
  isCancelled: boolean;
  card: CardRow;
}

export interface Round {
  number: number;
  /** Oldest first. */
  swiped: SwipedRow[];
  /** Top first. */
  unswiped: CardRow[];
}

/** A book that leaves a round and comes back is the same card. */
export function cardIdFor(readerId: string, round: number, bookId: string): string {
  return createHash('sha256').update(`${readerId}/${round}/${bookId}`).digest('hex').slice(0, 32);
}

type StoredCard = CardRow & { swipe: (Omit<SwipedRow, 'card'> & { sequence: number }) | null };

interface Alongside {
  quota: Quota | null;
  catalogueVersion: Version;
}

/** The cards of a round and those that have yet to join one. Each statement slows a swipe, so this one brings the rest. */
export async function readCards(
  readerId: string,
  round: number,
): Promise<Omit<Round, 'number'> & Alongside & { typedIn: CardRow[] }> {
  // One JSON value crosses Prisma several times faster than its rows would.
  const [{ json, ...alongside }] = await db().$queryRaw<[Alongside & { json: string }]>`
    SELECT coalesce(json_agg(card), '[]')::text AS json, ${quotaSql(readerId)} AS quota, ${VERSION_SQL} AS "catalogueVersion"
    FROM (
      SELECT id, book_id AS "bookId", round, position, state, pinned, reason,
        coalesce(because_of, '{}') AS "becauseOf", rule_hits AS "ruleHits",
        (SELECT json_build_object(
          'swipeId', id, 'sequence', sequence, 'action', action, 'markedAsKnown', marked_as_known, 'rating', rating,
          'intent', intent, 'isCancelled', action = 'right' AND NOT marked_as_known AND intent IS NULL
            AND NOT EXISTS (SELECT FROM requests WHERE reader_id = swipes.reader_id AND book_id = swipes.book_id)
        ) FROM swipes WHERE recommendation_id = cards.id AND undone_at IS NULL LIMIT 1) AS swipe
      FROM (
        SELECT * FROM recommendations WHERE reader_id = ${readerId} AND round = ${round} AND state <= 'swiped'
        UNION ALL
        SELECT * FROM recommendations WHERE reader_id = ${readerId} AND round IS NULL AND state = 'dealt'
      ) cards
      ORDER BY position, created_at DESC, id
    ) card`;

  const rows = JSON.parse(json) as StoredCard[];
  const swiped = rows
    .flatMap(({ swipe, ...card }) => (swipe ? [{ ...swipe, card }] : []))
    .sort((a, b) => a.sequence - b.sequence)
    .map(({ sequence, ...row }) => row);
  const waiting = rows.flatMap(({ swipe, ...card }) => (swipe ? [] : [card]));
  return {
    swiped,
    unswiped: waiting.filter((card) => card.round !== null),
    typedIn: waiting.filter((card) => card.round === null),
    ...alongside,
  };
}

/** Any card of this reader's, of any round. */
export async function readCard(readerId: string, id: string): Promise<CardRow | undefined> {
  const row = await db().recommendation.findFirst({
    where: { id, readerId },
    omit: { readerId: true, createdAt: true },
  });
  return row ? { ...row, ruleHits: row.ruleHits as RuleHit[] } : undefined;
}

/** Stores what differs between two rounds in one statement, and resolves to the reader's history stamp. */
export async function writeRound(readerId: string, before: Round, after: Round): Promise<string> {
  const rowsOf = ({ swiped, unswiped }: Round): CardRow[] => [...swiped.map(({ card }) => card), ...unswiped];
  const stored = new Map(rowsOf(before).map((card) => [card.id, card]));
  const placed = rowsOf(after).map((card, position): CardRow => ({
    ...card,
    round: after.number,
    position,
    state: position < after.swiped.length ? 'swiped' : 'dealt',
  }));
  const placedIds = new Set(placed.map(({ id }) => id));
  const changed = [
    ...placed.filter((card) => fingerprint(card) !== fingerprint(stored.get(card.id))),
    ...before.unswiped
      .filter(({ id }) => !placedIds.has(id))
      .map((card) => ({ ...card, state: 'replaced', pinned: false })),
  ];

  const [reader] = await db().$queryRaw<{ stamp: string }[]>`
    WITH cards AS (
      INSERT INTO recommendations (id, reader_id, book_id, round, position, state, pinned, reason, because_of, rule_hits)
      SELECT id, ${readerId}, "bookId", round, position, state, pinned, reason, "becauseOf", "ruleHits"
      FROM jsonb_to_recordset(${JSON.stringify(changed)}::jsonb) AS card (
        id text, "bookId" text, round int, position int, state card_state, pinned boolean,
        reason text, "becauseOf" text[], "ruleHits" jsonb
      )
      ON CONFLICT (id) DO UPDATE SET round = excluded.round, position = excluded.position, state = excluded.state,
        pinned = excluded.pinned, reason = excluded.reason, because_of = excluded.because_of, rule_hits = excluded.rule_hits
    )
    UPDATE readers SET round = ${after.number}, dealt_stamp = history_stamp WHERE id = ${readerId}
    RETURNING history_stamp AS stamp`;
  return reader!.stamp;
}

function fingerprint(card: CardRow | undefined): string {
  if (!card) return '';
  const { round, position, state, pinned, reason, becauseOf, ruleHits } = card;
  return [round, position, state, pinned, reason, ...becauseOf, ...ruleHits.map(({ message }) => message)].join('\n');
}
