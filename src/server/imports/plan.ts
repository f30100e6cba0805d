import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { workKey } from '@/contracts/identity';
import type { SkippedRow } from '@/contracts/imports';
import { pacer } from '@/contracts/pacing';
import type { History, HistoryRecord } from '@/formats/history/history';
import type { CatalogueMatcher } from '../matching/catalogue-index';
import { WorkIndex } from '../matching/work-index';
import { combine, PROGRESS, withListsOf } from '../shelves/combine';
import type { Said, StoredEntry } from '../shelves/stored-entry';

export interface PlannedEntry {
  /** Null for a book that is new to the shelves. */
  before: StoredEntry | null;
  after: StoredEntry;
  /** The file gave no status, so the default was used. */
  isUnstated: boolean;
}

export interface Plan {
  entries: PlannedEntry[];
  unreadable: SkippedRow[];
  merged: SkippedRow[];
}

interface Incoming {
  row: number;
  entry: StoredEntry;
  isUnstated: boolean;
  shelved?: StoredEntry;
}

/** Stricter than the matcher: without a catalogue to confirm it, a differing subtitle may be another book. */
function keyOf(entry: StoredEntry): string {
  return `${workKey(entry)}/${entry.series?.position ?? ''}/${entry.isCollection}`;
}

function bookFor(record: HistoryRecord, matcher: CatalogueMatcher) {
  const { book, isFixed } = record.link ?? {};
  const linked =
    book &&
    (matcher.catalogue.byId.get(book.id) ??
      matcher.match({
        ...record,
        title: book.title,
        authors: [book.author],
        identifiers: isFixed ? {} : record.identifiers,
      }));
  return linked ?? (isFixed ? null : matcher.match(record));
}

function entryOf(record: HistoryRecord, history: History, matcher: CatalogueMatcher): StoredEntry | null {
  const { row, authors, contributors, link, ...facts } = record;
  const book = bookFor(record, matcher);
  if (record.title === '' && !book) return null;
  return {
    ...facts,
    id: randomUUID(),
    bookId: book?.id ?? null,
    title: record.title || (book?.title ?? ''),
    author: authors[0] ?? book?.author ?? '',
    matchFixed: link?.isFixed === true && (book === null) === (link.book === null),
    status: record.status ?? history.unstated,
    lastImported: {},
  };
}

/** Works out what a history would change on these shelves. It writes nothing. */
export async function planImport(
  history: History,
  shelved: StoredEntry[],
  matcher: CatalogueMatcher,
  onProgress?: (share: number) => void,
): Promise<Plan> {
  const pace = pacer();
  const byKey = new Map<string, StoredEntry[]>();
  for (const entry of shelved) {
    const key = keyOf(entry);
    byKey.set(key, [...(byKey.get(key) ?? []), entry]);
    await pace();
  }
  const byBook = new Map(shelved.map((entry) => [entry.bookId, entry]));

  const plan: Plan = { entries: [], unreadable: [...history.skipped], merged: [] };
  const books: Incoming[] = [];
  const seen = new Map<string, Incoming>();
  for (const [at, record] of history.records.entries()) {
    await pace();
    if (at % 1000 === 0) onProgress?.(at / history.records.length);
    const entry = entryOf(record, history, matcher);
    if (!entry) {
      plan.unreadable.push({
        row: record.row,
        why: 'It has no title, and the catalogue does not know its number. A newer export has titles.',
      });
      continue;
    }
    const key = keyOf(entry);
    const sameTitle = byKey.get(key) ?? [];
    const sameBook = entry.bookId ? byBook.get(entry.bookId) : undefined;
    // A match that the reader fixed outranks the matcher's.
    const existing =
      sameTitle.find(({ bookId }) => bookId === entry.bookId) ??
      sameTitle.find(({ matchFixed }) => matchFixed) ??
      sameBook ??
      sameTitle.find(({ bookId }) => !bookId || !entry.bookId);
    const bookId = existing?.matchFixed ? existing.bookId : (existing?.bookId ?? entry.bookId);
    const names = [existing?.id, bookId ?? key].filter((name) => name !== undefined);
    const first = names.map((name) => seen.get(name)).find(Boolean);
    if (first) {
      first.entry = combine(first.entry, entry);
      // A hold beside a loan still leaves open whether the book was read.
      first.isUnstated = (first.isUnstated || record.status === null) && first.entry.status === history.unstated;
      plan.merged.push({ row: record.row, why: `It is the same book as row ${first.row}, so the two were merged.` });
      continue;
    }
    const incoming = { row: record.row, entry, isUnstated: record.status === null, shelved: existing };
    books.push(incoming);
    for (const name of names) seen.set(name, incoming);
  }

  await findUnderOtherTitles(books, shelved);
  for (const incoming of books) {
    plan.entries.push({
      before: incoming.shelved ?? null,
      after: updated(incoming, history.format),
      isUnstated: incoming.isUnstated,
    });
    await pace();
  }
  plan.unreadable.sort((one, other) => one.row - other.row);
  return plan;
}

/** Another service spells the same unmatched book differently, as with or without its subtitle. */
async function findUnderOtherTitles(books: Incoming[], shelved: StoredEntry[]): Promise<void> {
  const pace = pacer();
  const claimed = new Set(books.map((incoming) => incoming.shelved));
  const newcomers = books.filter((incoming) => !incoming.shelved);
  const unclaimed = shelved.filter((entry) => !claimed.has(entry));
  if (newcomers.length === 0 || unclaimed.length === 0) return;
  const index = new WorkIndex<StoredEntry>();
  for (const entry of unclaimed) {
    index.add(entry);
    await pace();
  }
  for (const incoming of newcomers) {
    const { entry } = incoming;
    const found = index.match({ ...entry, authors: [entry.author] });
    if (found && !claimed.has(found) && (!found.bookId || !entry.bookId)) claimed.add((incoming.shelved = found));
    await pace();
  }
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

export function needsWriting({ before, after }: PlannedEntry): boolean {
  return !isDeepStrictEqual(before, after);
}

/** Whether the reader would see a difference. */
export function isUpdate({ before, after }: PlannedEntry): boolean {
  return (
    before !== null &&
    !isDeepStrictEqual(
      { ...before, lastImported: null, identifiers: null },
      { ...after, lastImported: null, identifiers: null },
    )
  );
}
