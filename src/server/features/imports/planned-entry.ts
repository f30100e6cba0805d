import { isDeepStrictEqual } from 'node:util';
import type { History } from '@/formats/history/history';
import { PROGRESS, withListsOf } from '@/server/core/shelves/combine';
import type { Clues, Said, StoredEntry } from '@/server/core/shelves/stored-entry';

/** Two of these may be unrelated files, so the later is no correction of the earlier. */
export const OWN_FORMATS = ['spreadsheet', 'list'];

/** One book of a file, with the entry that the reader already has for it. */
export interface Incoming {
  row: number;
  entry: StoredEntry;
  isUnstated: boolean;
  isSwiped: boolean;
  clues: Clues;
  shelved?: StoredEntry;
}

export interface PlannedEntry {
  row: number;
  /** Null for a book that is new to the shelves. */
  before: StoredEntry | null;
  after: StoredEntry;
  /** `noted` changes only what the reader never sees, such as identifiers. */
  effect: 'added' | 'updated' | 'noted' | 'none';
  /** The file gave no status, so the default was used. */
  isUnstated: boolean;
}

export function plannedEntry(incoming: Incoming, history: History): PlannedEntry {
  const { row, shelved: before = null, isUnstated } = incoming;
  const after = updated(incoming, history);
  return { row, before, after, isUnstated, effect: before ? effectOf(before, after) : 'added' };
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
function updated(incoming: Incoming, { format, isUnstatedChosen }: History): StoredEntry {
  const { entry, shelved, isUnstated, clues } = incoming;
  // Undoing a swipe takes its book off the shelves only if no import has also claimed it.
  if (incoming.isSwiped && (!shelved || shelved.addedAt === entry.addedAt)) return shelved ?? entry;
  const last = shelved?.lastImported[format];
  const isDefault = isUnstated && !isUnstatedChosen;
  const said: Said = {
    status: isDefault && last ? last.status : entry.status,
    rating: entry.rating,
    dateRead: entry.dateRead,
  };
  const remembered = { [format]: { ...last, ...said, ...clues } };
  if (!shelved) return { ...entry, lastImported: { ...entry.lastImported, ...remembered } };

  const isNews = (field: keyof Said) => !last || last[field] !== said[field];
  const isOwnFile = OWN_FORMATS.includes(format);
  const isBackwards = PROGRESS[entry.status] < PROGRESS[shelved.status];
  // Only a service that now says otherwise can unread a book. A loan, a hold or an old to-read list cannot.
  const mayGoBack = last !== undefined && !isUnstated && !isOwnFile && format !== 'libby';
  const isWeak =
    isDefault || (isBackwards && !mayGoBack) || (isUnstated && shelved.status !== (last?.status ?? 'want'));
  const clearsRating = last?.rating === shelved.rating && !isOwnFile;
  return {
    ...withListsOf(shelved, entry),
    status: isNews('status') && !isWeak ? entry.status : shelved.status,
    rating: isNews('rating') && (entry.rating !== null || clearsRating) ? entry.rating : shelved.rating,
    dateStarted: shelved.dateStarted ?? entry.dateStarted,
    dateRead: (isNews('dateRead') && entry.dateRead) || shelved.dateRead,
    addedAt: shelved.addedAt ?? entry.addedAt,
    review: entry.review ?? shelved.review,
    notes: entry.notes ?? shelved.notes,
    lastImported: { ...entry.lastImported, ...shelved.lastImported, ...remembered },
  };
}
