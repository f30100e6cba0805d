/** What becomes of a shelf entry when something arrives for its book. */
import type { ShelfStatus } from '@/contracts/history';

/** What a reader has said of a book. */
export interface Opinion {
  status: ShelfStatus;
  rating: number | null;
  liked: boolean;
}

export type Reading = Opinion & { dateStarted: string | null; dateRead: string | null };

export type Arrival =
  | { kind: 'reject' }
  /** A swipe that requests, saves or queues it, or a club's winner. */
  | { kind: 'want' }
  /** From the book's page. It asks for a copy, which a reader may want of a book that they have read or begun. */
  | { kind: 'request' }
  /** Part heard in a library. */
  | { kind: 'begun'; dateStarted?: string }
  /** A swipe that starts it. */
  | { kind: 'start'; dateStarted?: string }
  /** Already read, or finished in a library. */
  | { kind: 'read'; rating?: number | null; liked?: boolean; dateRead?: string }
  /** The reader's own edit, or a changed decision. */
  | { kind: 'asked'; change: Partial<Reading> & Pick<Reading, 'status'> };

/** By what arrives, then by the shelf that the book is on. No entry counts as wanted. */
const TABLE = {
  reject: { passed: 'passed', want: 'passed', reading: 'kept', dnf: 'kept', read: 'kept' },
  want: { passed: 'want', want: 'want', reading: 'kept', dnf: 'kept', read: 'kept' },
  request: { passed: 'want', want: 'want', reading: 'kept', dnf: 'want', read: 'kept' },
  begun: { passed: 'reading', want: 'reading', reading: 'kept', dnf: 'kept', read: 'kept' },
  start: { passed: 'reading', want: 'reading', reading: 'kept', dnf: 'reading', read: 'kept' },
  read: { passed: 'read', want: 'read', reading: 'read', dnf: 'read', read: 'read' },
} as const;

const BLANK: Reading = { status: 'want', rating: null, liked: false, dateStarted: null, dateRead: null };
const FEWEST_STARS_OF_A_LIKE = 4;

/** Null when the entry is kept as it is. */
export function entryAfter(arrival: Arrival, before: Reading = BLANK): Reading | null {
  if (arrival.kind === 'asked') return withChange(before, arrival.change);
  const status = TABLE[arrival.kind][before.status];
  if (status === 'kept') return null;
  if (arrival.kind === 'begun' || arrival.kind === 'start')
    return withChange(before, { status, dateStarted: arrival.dateStarted ?? null });
  if (arrival.kind !== 'read') return withChange(before, { status });
  return withChange(before, {
    status,
    rating: arrival.rating ?? before.rating,
    liked: arrival.liked || before.liked,
    dateRead: before.dateRead ?? arrival.dateRead ?? null,
  });
}

/** Whether the reader no longer needs a copy that they had asked for. */
export function withdrawsRequest({ kind }: Arrival, before: Opinion): boolean {
  return (kind === 'reject' || kind === 'read') && (before.status === 'want' || before.status === 'passed');
}

/** A like belongs to a book that was read, and stars say more than it does. */
export function withChange<Entry extends Reading>(entry: Entry, change: Partial<Reading>): Entry {
  const changed = { ...entry, ...change };
  const isUnliked =
    (change.status !== undefined && change.status !== 'read') || (change.rating ?? 5) < FEWEST_STARS_OF_A_LIKE;
  return { ...changed, liked: changed.liked && !isUnliked };
}
