import { isDeepStrictEqual } from 'node:util';
import { PROGRESS, withListsOf } from '../shelves/combine';
import type { Said, StoredEntry } from '../shelves/stored-entry';

/** One book of a file, with the entry that the reader already has for it. */
export interface Incoming {
  row: number;
  entry: StoredEntry;
  isUnstated: boolean;
  shelved?: StoredEntry;
}

export interface PlannedEntry {
  /** Null for a book that is new to the shelves. */
  before: StoredEntry | null;
  after: StoredEntry;
  /** `noted` changes only what the reader never sees, such as identifiers. */
  effect: 'added' | 'updated' | 'noted' | 'none';
  /** The file gave no status, so the default was used. */
  isUnstated: boolean;
}

export function plannedEntry(incoming: Incoming, format: string): PlannedEntry {
  const { shelved: before = null, isUnstated } = incoming;
  const after = updated(incoming, format);
  return { before, after, isUnstated, effect: before ? effectOf(before, after) : 'added' };
}

function effectOf(before: StoredEntry, after: StoredEntry): PlannedEntry['effect'] {
  if (isDeepStrictEqual(before, after)) return 'none';
  const { lastImported, identifiers } = before;
  return isDeepStrictEqual(before, { ...after, lastImported, identifiers }) ? 'noted' : 'updated';
}

/**
 * Merges three ways: the shelf, the file, and what this format said last time. What the file has not changed
 * since then never undoes what the reader has done here.
 */
function updated({ entry, shelved, isUnstated }: Incoming, format: string): StoredEntry {
  const said: Said = { status: entry.status, rating: entry.rating, dateRead: entry.dateRead };
  if (!shelved) return { ...entry, lastImported: { [format]: said } };

  const last = shelved.lastImported[format];
  const isNews = (field: keyof Said) => !last || last[field] !== said[field];
  // A loan or an old to-read list does not unread a book.
  const isWeak = last
    ? isUnstated && shelved.status !== last.status
    : isUnstated || PROGRESS[entry.status] < PROGRESS[shelved.status];
  // Two lists or spreadsheets may be different files, so only a service's export can take a rating away.
  const clearsRating = last?.rating === shelved.rating && format !== 'spreadsheet' && format !== 'list';
  return {
    ...withListsOf(shelved, entry),
    status: isNews('status') && !isWeak ? entry.status : shelved.status,
    rating: isNews('rating') && (entry.rating !== null || clearsRating) ? entry.rating : shelved.rating,
    dateRead: (isNews('dateRead') && entry.dateRead) || shelved.dateRead,
    addedAt: shelved.addedAt ?? entry.addedAt,
    review: entry.review ?? shelved.review,
    notes: entry.notes ?? shelved.notes,
    lastImported: { ...shelved.lastImported, [format]: said },
  };
}
