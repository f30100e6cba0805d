import { IDENTIFIER_KINDS, type Identifiers } from '@/contracts/book';
import type { ShelfStatus } from '@/contracts/history';
import { MAX_REVIEW_LENGTH } from '@/contracts/shelves';
import type { StoredEntry } from './stored-entry';

const MAX_IDENTIFIERS = 20;
const MAX_CUSTOM_SHELVES = 200;

/** How far a reader has got with a book. */
export const PROGRESS: Record<ShelfStatus, number> = { passed: 0, want: 0, reading: 1, dnf: 2, read: 3 };

/** Two entries for one book, such as two editions, as one. It keeps the first's identity and all that either says. */
export function combine(kept: StoredEntry, other: StoredEntry): StoredEntry {
  const ahead = PROGRESS[other.status] - PROGRESS[kept.status];
  const isOtherLater = ahead > 0 || (ahead === 0 && (other.dateRead ?? '') > (kept.dateRead ?? ''));
  const [later, earlier] = isOtherLater ? [other, kept] : [kept, other];
  return {
    ...withListsOf(kept, other),
    status: later.status,
    rating: later.rating ?? earlier.rating,
    dateStarted: later.dateStarted ?? earlier.dateStarted,
    dateRead: later.dateRead ?? earlier.dateRead,
    addedAt: [kept.addedAt, other.addedAt].filter(Boolean).sort()[0] ?? null,
    review: bothTexts(later.review, earlier.review),
    notes: bothTexts(later.notes, earlier.notes),
    lastImported: { ...other.lastImported, ...kept.lastImported },
  };
}

/** Adds what can only accumulate: a link, identifiers, custom shelves and a like. */
export function withListsOf(kept: StoredEntry, other: StoredEntry): StoredEntry {
  const identifiers: Identifiers = {};
  for (const kind of IDENTIFIER_KINDS) {
    const values = union(kept.identifiers[kind], other.identifiers[kind], MAX_IDENTIFIERS);
    if (values.length > 0) identifiers[kind] = values;
  }
  return {
    ...kept,
    bookId: kept.matchFixed ? kept.bookId : (kept.bookId ?? other.bookId),
    identifiers,
    liked: kept.liked || other.liked,
    customShelves: union(kept.customShelves, other.customShelves, MAX_CUSTOM_SHELVES),
  };
}

function union(first: string[] = [], second: string[] = [], limit: number): string[] {
  return [...new Set([...first, ...second])].slice(0, Math.max(limit, first.length));
}

function bothTexts(first: string | null, second: string | null): string | null {
  if (!first || !second || first.includes(second)) return first ?? second;
  return first.length + second.length < MAX_REVIEW_LENGTH - 1 ? `${first}\n\n${second}` : first;
}
