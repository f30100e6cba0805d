import { randomUUID } from 'node:crypto';
import type { CatalogueBook } from '@/contracts/book';
import { isPlaceholderAuthor, titleKey, workKey } from '@/contracts/identity';
import type { SkippedRow } from '@/contracts/imports';
import { pacer } from '@/contracts/pacing';
import type { History, HistoryRecord } from '@/formats/history/history';
import type { SavedRemoval } from '@/formats/history/saved-values';
import { findSaved, type CatalogueMatcher } from '@/server/core/catalogue/matching/catalogue-index';
import { isSamePerson, namesIn } from '@/server/core/catalogue/matching/names';
import { combine } from '@/server/core/shelves/combine';
import type { Clues, StoredEntry } from '@/server/core/shelves/stored-entry';
import { findUnderOtherTitles, MOST_NAMESAKES, removalTest } from './known-before';
import { OWN_FORMATS, plannedEntry, type Incoming, type PlannedEntry } from './planned-entry';

export interface Plan {
  entries: PlannedEntry[];
  unreadable: SkippedRow[];
  merged: SkippedRow[];
  /** How many books the reader had removed. */
  removed: number;
}

interface PlanOptions {
  removals?: SavedRemoval[];
  restoreRemoved?: boolean;
  onProgress?: (share: number) => void;
}

/** Stricter than the matcher: without a catalogue to confirm it, a differing subtitle may be another book. */
function keyOf(entry: StoredEntry): string {
  const author = isPlaceholderAuthor(entry.author) ? '' : entry.author;
  return `${workKey({ title: entry.title, author })}/${entry.series?.position ?? ''}/${entry.isCollection}`;
}

function titleKeyOf({ title, series, isCollection }: Pick<StoredEntry, 'title' | 'series' | 'isCollection'>): string {
  return `${titleKey(title)}/${series?.position ?? ''}/${isCollection}`;
}

/** `Nora Pell` on one row may be `Nora Finch Pell` on the next. */
function sharesAuthor(authors: string[], others: string[]): boolean {
  const names = others.flatMap(namesIn);
  return authors.flatMap(namesIn).some((name) => names.some((other) => isSamePerson(name, other)));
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
    dateStarted: record.dateStarted ?? null,
    dateRead: record.dateRead,
    addedAt: record.addedAt,
    review: record.review,
    notes: record.notes,
    customShelves: record.customShelves,
    lastImported: record.imported ?? {},
  };
}

function cluesIn({ authors, contributors, year, details: { rating, ...said }, link }: HistoryRecord): Clues {
  const details = link?.own?.facts ?? { ...said, ...(rating !== undefined && { averageRating: rating }) };
  return {
    ...(Object.keys(details).length > 0 && { details }),
    ...(authors.length > 1 && { coAuthors: authors.slice(1) }),
    ...(contributors.length > 0 && { contributors }),
    ...(year !== undefined && { year }),
  };
}

/** A matched book needs no clues, but the shelves are searched by every name that its row gave. */
function namesOnly({ coAuthors, contributors }: Clues): Clues {
  return { ...(coAuthors && { coAuthors }), ...(contributors && { contributors }) };
}

/** Works out what a history would change on these shelves. It writes nothing. */
export async function planImport(
  history: History,
  shelved: StoredEntry[],
  matcher: CatalogueMatcher,
  { removals = [], restoreRemoved, onProgress }: PlanOptions = {},
): Promise<Plan> {
  const pace = pacer();
  const byKey = new Map<string, StoredEntry[]>();
  for (const entry of shelved) {
    const formerly = Object.values(entry.lastImported).flatMap(({ named }) => (named ? { ...entry, ...named } : []));
    for (const key of new Set([entry, ...formerly].map(keyOf))) byKey.set(key, [...(byKey.get(key) ?? []), entry]);
    await pace();
  }
  const byBook = new Map(shelved.map((entry) => [entry.bookId, entry]));

  const plan: Plan = { entries: [], unreadable: [...history.skipped], merged: [], removed: 0 };
  const books: Incoming[] = [];
  const seen = new Map<string, Incoming>();
  const namesakes = new Map<string, { incoming: Incoming; authors: string[] }[]>();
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
    const title = titleKeyOf(entry);
    // BookDate's own export holds what the reader has already kept apart.
    const earlier = record.link ? [] : (namesakes.get(title) ?? []);
    const first =
      names.map((name) => seen.get(name)).find(Boolean) ??
      earlier.find(
        ({ incoming, authors }) =>
          !(existing && incoming.shelved) &&
          !(bookId && incoming.entry.bookId) &&
          sharesAuthor(authors, record.authors),
      )?.incoming;
    if (first) {
      first.shelved ??= existing;
      for (const name of names) if (!seen.has(name)) seen.set(name, first);
      first.entry = combine(first.entry, entry);
      // A hold beside a loan still leaves open whether the book was read.
      first.isUnstated = (first.isUnstated || record.status === null) && first.entry.status === history.unstated;
      plan.merged.push({
        row: record.row,
        why: `“${entry.title}” is the same book as row ${first.row}, and was merged into it.`,
      });
      continue;
    }
    const clues = bookId ? namesOnly(cluesIn(record)) : cluesIn(record);
    const incoming = {
      row: record.row,
      entry,
      isUnstated: record.status === null,
      isSwiped: record.link?.isSwiped === true,
      clues,
      shelved: existing,
    };
    books.push(incoming);
    if (earlier.length < MOST_NAMESAKES) namesakes.set(title, [...earlier, { incoming, authors: record.authors }]);
    for (const name of names) seen.set(name, incoming);
  }

  await findUnderOtherTitles(books, shelved, OWN_FORMATS.includes(history.format));
  const wasRemoved = await removalTest(removals, matcher);
  for (const incoming of books) {
    await pace();
    const isRemoved = !incoming.shelved && wasRemoved(incoming);
    if (isRemoved) plan.removed += 1;
    if (!isRemoved || restoreRemoved) plan.entries.push(plannedEntry(incoming, history));
    else plan.unreadable.push({ row: incoming.row, why: `You removed “${incoming.entry.title}” from your shelves.` });
  }
  plan.unreadable.sort((one, other) => one.row - other.row);
  return plan;
}
