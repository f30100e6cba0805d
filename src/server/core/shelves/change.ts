/** What a reader does to their own shelves, away from the deck. */
import { Refusal } from '@/contracts/errors';
import type { ShelfStatus } from '@/contracts/history';
import { splitSeries } from '@/contracts/identity';
import { bookIdOf, ownBookId } from '@/contracts/own-books';
import type { BookRequest } from '@/contracts/requests';
import { SHELF_NAMES } from '@/contracts/shelf-names';
import type { Entry, EntryChange, NewEntry } from '@/contracts/shelves';
import { MAX_ROWS } from '@/formats/table/limits';
import { catalogueMatcher } from '@/server/core/catalogue/matching/catalogue-index';
import { getCatalogue } from '@/server/core/catalogue/snapshot';
import { visibleBook } from '@/server/core/catalogue/visible';
import { requireSuitableAge } from '@/server/core/reader/age';
import { lockReader } from '@/server/core/reader/lock';
import { bookIdFor, ownBookNamed } from '@/server/core/reader/own-copy';
import { listRequests } from '@/server/core/requests/list';
import { findBook, noSuchRequest } from '@/server/core/requests/own-requests';
import { OPEN } from '@/server/core/requests/transitions';
import { cancelNotice, placeRequest, removeRequest } from '@/server/core/requests/write';
import { db, transaction } from '@/server/platform/db/client';
import { anchorOwnBooks } from './anchors';
import { combine, PROGRESS } from './combine';
import { datesAfter } from './dates';
import { toEntries } from './list';
import { noteRemoval } from './removed';
import { renamed, renameOwnBook } from './rename';
import { withChange, type Arrival } from './rules';
import { settleShelves } from './settle';
import { entryForBook, findEntry, toRewrite, type StoredEntry } from './stored-entry';
import { linking, type Link } from './unite';
import { handOverPlace } from './up-next-places';
import { rewriteEntries, shelve, shelveNew } from './write';

function noSuchBook(): Refusal {
  return new Refusal(404, 'no_such_book', 'That book is not in the catalogue.');
}

async function lockedEntry(readerId: string, id: string): Promise<StoredEntry> {
  await lockReader(readerId);
  return findEntry(readerId, id);
}

/** The entry that is being corrected keeps its rating and dates. The one that it joins only fills gaps. */
function joined(entry: StoredEntry, twin: StoredEntry): StoredEntry {
  return {
    ...combine(entry, twin),
    rating: entry.rating ?? twin.rating,
    dateStarted: entry.dateStarted ?? twin.dateStarted,
    dateRead: entry.dateRead ?? twin.dateRead,
    addedAt: entry.addedAt ?? twin.addedAt,
  };
}

/** A date that was sent stands. */
function dated<Change extends EntryChange>(change: Change, before?: StoredEntry, today?: string): Change {
  return today && change.status ? { ...datesAfter(before, change.status, today), ...change } : change;
}

const present = async (entry: StoredEntry): Promise<Entry> => (await toEntries([entry]))[0]!;

/** Rates, moves, renames or matches a shelved book. */
export async function changeEntry(readerId: string, id: string, given: EntryChange): Promise<Entry> {
  const { bookId: chosen, title, author, series, today, from, ...change } = given;
  if (chosen && !(await getCatalogue()).byId.has(chosen)) throw noSuchBook();
  const matcher = (title ?? author ?? series) === undefined ? undefined : await catalogueMatcher();
  let after: StoredEntry;

  async function save(): Promise<Link[]> {
    const before = await lockedEntry(readerId, id);
    refuseIfFinishedSince(before, from, change.status);
    const named = matcher ? renamed(before, { title, author, series }, matcher) : before;
    const matched = chosen === undefined ? named : { ...named, bookId: chosen, matchFixed: true };
    const { bookId, matchFixed } = matched;
    const isRematched = bookId !== before.bookId;
    const twin = isRematched && bookId ? await entryForBook(readerId, bookId) : undefined;
    after = withChange(
      { ...(twin ? joined(matched, twin) : matched), bookId, matchFixed },
      isRematched ? change : dated(change, before, today),
    );
    if (named !== before && !bookId) await renameOwnBook(readerId, before, after);
    if (twin) await handOverPlace(twin.id, id);
    await rewriteEntries(readerId, [...(twin ? [toRewrite(twin, null)] : []), toRewrite(before, after)]);
    // The reader has just said that the book they asked for is the wrong one.
    if (isRematched && before.bookId) await removeRequest({ readerId, bookId: before.bookId, status: { in: OPEN } });
    return twin?.bookId && !before.bookId ? [{ ownId: ownBookId(id), bookId: twin.bookId }] : [];
  }
  await (chosen || matcher ? linking(readerId, save) : transaction(save));
  return present(after!);
}

/** Puts a book on a shelf, or moves it there. One named by a title that the catalogue lacks becomes the reader's own. */
export async function shelveBook(readerId: string, given: NewEntry): Promise<Entry> {
  const { bookId, title, author, today, from, ...change } = given;
  const name = { ...splitSeries(title ?? ''), author: author ?? '' };
  const book = bookId
    ? await visibleBook({ readerId }, bookId)
    : (await catalogueMatcher()).match({ ...name, authors: [name.author] });
  if (bookId && !book) throw noSuchBook();
  if (book) await requireSuitableAge(readerId, book);
  else await settleShelves(readerId);

  const entry = await transaction(async () => {
    await lockReader(readerId);
    const id = book ? await bookIdFor(readerId, book.id) : await ownBookNamed(readerId, name);
    const before = id ? await entryForBook(readerId, id) : undefined;
    if (before && !bookId) refuseStepBack(before.status, change.status);
    refuseIfFinishedSince(before, from, change.status);
    const arrival: Arrival = { kind: 'asked', change: dated(change, before, today) };
    if (id) await shelve(readerId, book ?? { ...name, id }, arrival);
    else await requireRoomForOne(readerId);
    return entryForBook(readerId, id ?? ownBookId(await shelveNew(readerId, name, arrival)));
  });
  return present(entry!);
}

/** Someone who types in a title may have forgotten that they have the book, and does not mean to unread it. */
function refuseStepBack(from: ShelfStatus, to: ShelfStatus): void {
  if (PROGRESS[from] <= PROGRESS[to]) return;
  const shelf = SHELF_NAMES[from];
  throw new Refusal(409, 'already_shelved', `That book is already on your “${shelf}” shelf. Open it there to move it.`);
}

/** A screen left open on one device does not know that the book was finished on another. */
function refuseIfFinishedSince(entry: StoredEntry | undefined, from?: ShelfStatus | null, to?: ShelfStatus): void {
  if (entry?.status !== 'read' || [from, to].some((shelf) => shelf === undefined || shelf === 'read')) return;
  throw new Refusal(409, 'already_shelved', `You have finished “${entry.title}” since, so it stays read.`);
}

/** A whole shelf must fit in one import, or its export could not come back. */
async function requireRoomForOne(readerId: string): Promise<void> {
  if ((await db().shelfEntry.count({ where: { readerId } })) < MAX_ROWS) return;
  throw new Refusal(
    413,
    'shelves_full',
    `Your shelves hold ${MAX_ROWS.toLocaleString('en')} books, which is the limit.`,
  );
}

export async function requestBook(readerId: string, id: string): Promise<BookRequest> {
  const book = await findBook(readerId, id);
  const bookId = await transaction(async () => {
    await lockReader(readerId);
    const key = { readerId, bookId: await bookIdFor(readerId, book.id) };
    await anchorOwnBooks(readerId, [{ ...book, id: key.bookId }]);
    await placeRequest(key);
    await shelve(readerId, book, { kind: 'request' });
    return key.bookId;
  });
  const [request] = await listRequests({ readerId, bookId });
  if (!request) throw noSuchRequest();
  return request;
}

/**
 * Any request goes with it, but that for a book which is still wanted only with `cancelRequest`. Resolves to a sentence
 * about anything that could not be taken back.
 */
export function removeEntry(readerId: string, id: string, { cancelRequest = false } = {}): Promise<string | null> {
  return transaction(async () => {
    const entry = await lockedEntry(readerId, id);
    const key = { readerId, bookId: bookIdOf(entry) };
    if (entry.status === 'want' && !cancelRequest && (await db().request.count({ where: key })) > 0) {
      throw new Refusal(409, 'requested', 'You have requested this book. Cancel the request first.');
    }
    const removal = await removeRequest(key);
    await rewriteEntries(readerId, [toRewrite(entry, null)]);
    await noteRemoval(readerId, entry);
    return cancelNotice(removal);
  });
}
