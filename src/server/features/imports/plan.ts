import { randomUUID } from 'node:crypto';
import type { CatalogueBook } from '@/contracts/book';
import { workKey } from '@/contracts/identity';
import type { SkippedRow } from '@/contracts/imports';
import { pacer } from '@/contracts/pacing';
import type { History, HistoryRecord } from '@/formats/history/history';
import { findSaved, type CatalogueMatcher } from '@/server/core/catalogue/matching/catalogue-index';
import { WorkIndex } from '@/server/core/catalogue/matching/work-index';
import { combine } from '@/server/core/shelves/combine';
import type { Clues, StoredEntry } from '@/server/core/shelves/stored-entry';
import { plannedEntry, type Incoming, type PlannedEntry } from './planned-entry';

/** More books of one title than a reader has, and few enough that a file of nothing else is matched quickly. */
const MOST_NAMESAKES = 20;

export interface Plan {
  entries: PlannedEntry[];
  unreadable: SkippedRow[];
  merged: SkippedRow[];
}

/** Stricter than the matcher: without a catalogue to confirm it, a differing subtitle may be another book. */
function keyOf(entry: StoredEntry): string {
  return `${workKey(entry)}/${entry.series?.position ?? ''}/${entry.isCollection}`;
}

export function bookFor(record: HistoryRecord, matcher: CatalogueMatcher): CatalogueBook | null {
  const { book, isFixed } = record.link ?? {};
  const linked = book && findSaved(matcher, book, { ...record, identifiers: isFixed ? {} : record.identifiers });
  return linked ?? (isFixed ? null : matcher.match(record));
}

function entryOf(record: HistoryRecord, history: History, matcher: CatalogueMatcher): StoredEntry | null {
  const { authors, link } = record;
  const book = bookFor(record, matcher);
  if (record.title === '' && !book) return null;
  return {
    id: randomUUID(),
    bookId: book?.id ?? null,
    title: record.title || (book?.title ?? ''),
    author: authors[0] ?? book?.author ?? '',
    matchFixed: link?.isFixed === true && (book === null) === (link.book === null),
    status: record.status ?? history.unstated,
    series: record.series,
    isCollection: record.isCollection,
    identifiers: record.identifiers,
    rating: record.rating,
    liked: record.liked,
    dateRead: record.dateRead,
    addedAt: record.addedAt,
    review: record.review,
    notes: record.notes,
    customShelves: record.customShelves,
    lastImported: {},
  };
}

function cluesIn({ authors, contributors, year }: HistoryRecord): Clues {
  return {
    ...(authors.length > 1 && { coAuthors: authors.slice(1) }),
    ...(contributors.length > 0 && { contributors }),
    ...(year !== undefined && { year }),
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
      plan.merged.push({
        row: record.row,
        why: `“${entry.title}” is the same book as row ${first.row}, and was merged into it.`,
      });
      continue;
    }
    const clues = bookId ? {} : cluesIn(record);
    const incoming = {
      row: record.row,
      entry,
      isUnstated: record.status === null,
      isSwiped: record.link?.isSwiped === true,
      clues,
      shelved: existing,
    };
    books.push(incoming);
    for (const name of names) seen.set(name, incoming);
  }

  await findUnderOtherTitles(books, shelved);
  for (const incoming of books) {
    plan.entries.push(plannedEntry(incoming, history));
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
  const index = new WorkIndex<StoredEntry>([], MOST_NAMESAKES);
  for (const entry of unclaimed) {
    index.add(entry);
    await pace();
  }
  for (const incoming of newcomers) {
    const { entry, clues } = incoming;
    const found = index.match({ ...entry, authors: [entry.author, ...(clues.coAuthors ?? [])] });
    if (found && !claimed.has(found) && (!found.bookId || !entry.bookId)) claimed.add((incoming.shelved = found));
    await pace();
  }
}
