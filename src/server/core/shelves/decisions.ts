/** What a swipe, or an "already read" in a book date, does to the shelves and the requests, and how it is undone. */
import { z } from 'zod';
import type { Book } from '@/contracts/book';
import { daySchema } from '@/contracts/day';
import { SHELF_STATUSES } from '@/contracts/history';
import { onlyDefers, shelfAskedBy } from '@/contracts/intents';
import { SHELF_NAMES } from '@/contracts/shelf-names';
import { isRequest, type SavedDecision } from '@/server/core/reader/decision';
import { bookIdFor } from '@/server/core/reader/own-copy';
import { OPEN } from '@/server/core/requests/transitions';
import { requireSuitableAge } from '@/server/core/reader/age';
import {
  cancelNotice,
  placeRequest,
  removedRequestSchema,
  removeRequest,
  restoreRequest,
} from '@/server/core/requests/write';
import type { Prisma, Swipe } from '@/server/platform/db/generated/client';
import { anchorOwnBooks } from './anchors';
import type { Arrival, Opinion } from './rules';
import { entryForBook } from './stored-entry';
import { placeSchema, putBack, putFirst, takeOut, type Place } from './up-next-places';
import { shelve, unshelve, type ShelvedBook, type Shelving } from './write';

const opinionSchema = z.object({ status: z.enum(SHELF_STATUSES), rating: z.number().nullable(), liked: z.boolean() });
/** Only a start changes a date, so only it keeps the one before. */
const previousSchema = opinionSchema.extend({ dateStarted: daySchema.nullish().catch(undefined) });
const effectSchema = z.object({
  entry: opinionSchema.nullable(),
  request: removedRequestSchema.nullish(),
  /** The place that it took away in Up next: the book's own, or that of the book which made room. */
  upNext: placeSchema.nullish().catch(null),
});

export type MadeDecision = SavedDecision & Pick<Swipe, 'id' | 'readerId' | 'createdAt'>;

interface Circumstances {
  /** A past decision that the reader has corrected, which moves the book whatever shelf it is on. */
  isChange?: boolean;
  /** For a start. */
  dateStarted?: string | null;
}

export interface Applied {
  /** What the shelf now says, or null if the decision left it alone. */
  written: Opinion | null;
  /** To store with the decision, for its undo. A book that was on no shelf seldom needs any. */
  forUndo?: { previousEntry?: Prisma.InputJsonObject; effect: Prisma.InputJsonObject };
  notice: string | null;
}

const isLike = ({ markedAsKnown, rating }: SavedDecision): boolean => markedAsKnown && rating === null;

function arrivalOf(decision: SavedDecision, { isChange, dateStarted }: Circumstances): Arrival {
  const dated = dateStarted ? { dateStarted } : {};
  if (decision.markedAsKnown) return { kind: 'read', rating: decision.rating, liked: isLike(decision) };
  if (isChange) return { kind: 'asked', change: { status: shelfAskedBy(decision), ...dated } };
  if (decision.intent === 'start') return { kind: 'start', ...dated };
  return { kind: decision.action === 'right' ? 'want' : 'reject' };
}

const staysOn = (title: string, status: Opinion['status']): string =>
  `“${title}” stays on your ${SHELF_NAMES[status]} shelf.`;

function noticeOf(title: string, { before, after, withdrawn }: Shelving): string | null {
  if (before && !after) return staysOn(title, before.status);
  return withdrawn && [`Your request for “${title}” is withdrawn.`, ...withdrawn.remains].join(' ');
}

async function entryIdFor(readerId: string, bookId: string): Promise<string | undefined> {
  return (await entryForBook(readerId, await bookIdFor(readerId, bookId)))?.id;
}

export async function applyDecision(
  decision: MadeDecision,
  book: ShelvedBook & Pick<Book, 'minAge'>,
  circumstances: Circumstances = {},
): Promise<Applied> {
  if (onlyDefers(decision)) return { written: null, notice: null };
  const key = { readerId: decision.readerId, bookId: book.id };
  // The card may have been dealt before the admin fixed the reader's age.
  if (decision.action === 'right' && !decision.markedAsKnown) await requireSuitableAge(key.readerId, book);
  if (isRequest(decision)) {
    const bookId = await bookIdFor(key.readerId, book.id);
    if (bookId !== book.id) await anchorOwnBooks(key.readerId, [{ ...book, id: bookId }]);
    await placeRequest({ ...key, bookId, swipeId: decision.id });
  }
  const shelving = await shelve(key.readerId, book, arrivalOf(decision, circumstances), decision.createdAt);
  if (circumstances.isChange && decision.action === 'left')
    shelving.withdrawn = await removeRequest({ ...key, status: { in: OPEN } });

  const { before, after, withdrawn } = shelving;
  const written = after && opinionSchema.parse(after);
  const isQueued = decision.intent === 'next' && written !== null;
  const queued = isQueued ? await putFirst(key.readerId, (await entryIdFor(key.readerId, book.id))!) : null;
  const lost = queued?.lost ?? shelving.lostPlace;
  const effect = { entry: written, request: withdrawn?.request ?? null, ...(lost && { upNext: lost }) };
  const previousEntry = before && (decision.intent === 'start' ? previousSchema : opinionSchema).parse(before);
  const forUndo = previousEntry ? { previousEntry, effect } : lost ? { effect } : undefined;
  return { written, forUndo, notice: queued?.notice ?? noticeOf(book.title, shelving) };
}

/** Takes a book out of Up next, and gives back the place that it took, unless the reader has taken it out since. */
async function unqueue(readerId: string, bookId: string, lost: Place | null | undefined): Promise<string | null> {
  const entryId = await entryIdFor(readerId, bookId);
  const wasThere = entryId !== undefined && (await takeOut(readerId, [entryId]));
  return lost && wasThere ? putBack(readerId, lost) : null;
}

/** Reverses `applyDecision`, and resolves to a sentence about anything that could not be taken back. */
export async function revertDecision(
  decision: MadeDecision & Pick<Swipe, 'bookId' | 'previousEntry' | 'effect'>,
): Promise<string | null> {
  if (onlyDefers(decision)) return null;
  const { readerId, createdAt: at } = decision;
  const bookId = await bookIdFor(readerId, decision.bookId);
  const removal = isRequest(decision) ? await removeRequest({ readerId, bookId, swipeId: decision.id }) : null;

  const before = previousSchema.safeParse(decision.previousEntry).data;
  // With no effect stored, it wrote just what it asked for: the book was on no shelf, or 1.0.0 saved the swipe.
  const asked = {
    status: shelfAskedBy(decision),
    rating: decision.rating ?? before?.rating ?? null,
    liked: isLike(decision),
  };
  const { entry: after, request, upNext } = effectSchema.safeParse(decision.effect).data ?? { entry: asked };
  const isQueued = decision.intent === 'next' && after !== null;
  const unqueued = isQueued ? await unqueue(readerId, bookId, upNext) : null;
  const isReverted = after !== null && (await unshelve(readerId, bookId, { before, after, at }));
  if (isReverted && request) await restoreRequest({ readerId, bookId }, request);
  const requeued = isReverted && upNext && !isQueued ? await putBack(readerId, upNext) : null;
  return cancelNotice(removal) ?? unqueued ?? requeued;
}

/** After an undo: a sentence if the book is not back where the decision found it, because it has been moved since. */
export async function movedSinceNotice(
  decision: MadeDecision & Pick<Swipe, 'bookId' | 'previousEntry'>,
  title: string,
): Promise<string | null> {
  if (onlyDefers(decision)) return null;
  const entry = await entryForBook(decision.readerId, await bookIdFor(decision.readerId, decision.bookId));
  const before = previousSchema.safeParse(decision.previousEntry).data;
  return entry && entry.status !== before?.status ? staysOn(title, entry.status) : null;
}
