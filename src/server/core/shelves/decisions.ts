/** What a swipe, or an "already read" in a book date, does to the shelves and the requests, and how it is undone. */
import { z } from 'zod';
import type { Book } from '@/contracts/book';
import { SHELF_STATUSES, type ShelfStatus } from '@/contracts/history';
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
import { shelve, unshelve, type ShelvedBook, type Shelving } from './write';

const opinionSchema = z.object({ status: z.enum(SHELF_STATUSES), rating: z.number().nullable(), liked: z.boolean() });
const effectSchema = z.object({ entry: opinionSchema.nullable(), request: removedRequestSchema.nullish() });

export type MadeDecision = SavedDecision & Pick<Swipe, 'id' | 'readerId' | 'createdAt'>;

export interface Applied {
  /** What the shelf now says, or null if the decision left it alone. */
  written: Opinion | null;
  /** To store with the decision, for its undo. A book that was on no shelf needs none. */
  forUndo?: { previousEntry: Prisma.InputJsonObject; effect: Prisma.InputJsonObject };
  notice: string | null;
}

const statusAskedBy = (decision: SavedDecision): ShelfStatus =>
  decision.markedAsKnown ? 'read' : isRequest(decision) ? 'want' : 'passed';
const isLike = ({ markedAsKnown, rating }: SavedDecision): boolean => markedAsKnown && rating === null;

function arrivalOf(decision: SavedDecision, isChange: boolean): Arrival {
  if (decision.markedAsKnown) return { kind: 'read', rating: decision.rating, liked: isLike(decision) };
  if (isChange) return { kind: 'asked', change: { status: statusAskedBy(decision) } };
  return { kind: isRequest(decision) ? 'want' : 'reject' };
}

function noticeOf(title: string, { before, after, withdrawn }: Shelving): string | null {
  if (before && !after) return `“${title}” stays on your ${SHELF_NAMES[before.status]} shelf.`;
  return withdrawn && [`Your request for “${title}” is withdrawn.`, ...withdrawn.remains].join(' ');
}

/** `isChange` is for a past decision that the reader has corrected, which moves the book whatever shelf it is on. */
export async function applyDecision(
  decision: MadeDecision,
  book: ShelvedBook & Pick<Book, 'minAge'>,
  { isChange = false } = {},
): Promise<Applied> {
  if (decision.action === 'up') return { written: null, notice: null };
  const key = { readerId: decision.readerId, bookId: book.id };
  if (isRequest(decision)) {
    // The card may have been dealt before the admin fixed the reader's age.
    await requireSuitableAge(key.readerId, book);
    const bookId = await bookIdFor(key.readerId, book.id);
    if (bookId !== book.id) await anchorOwnBooks(key.readerId, [{ ...book, id: bookId }]);
    await placeRequest({ ...key, bookId, swipeId: decision.id });
  }
  const shelving = await shelve(key.readerId, book, arrivalOf(decision, isChange), decision.createdAt);
  if (isChange && decision.action === 'left')
    shelving.withdrawn = await removeRequest({ ...key, status: { in: OPEN } });

  const { before, after, withdrawn } = shelving;
  const written = after && opinionSchema.parse(after);
  const effect = { entry: written, request: withdrawn?.request ?? null };
  const forUndo = before ? { previousEntry: opinionSchema.parse(before), effect } : undefined;
  return { written, forUndo, notice: noticeOf(book.title, shelving) };
}

/** Reverses `applyDecision`, and resolves to a sentence about anything that could not be taken back. */
export async function revertDecision(
  decision: MadeDecision & Pick<Swipe, 'bookId' | 'previousEntry' | 'effect'>,
): Promise<string | null> {
  if (decision.action === 'up') return null;
  const { readerId, createdAt: at } = decision;
  const bookId = await bookIdFor(readerId, decision.bookId);
  const removal = isRequest(decision) ? await removeRequest({ readerId, bookId, swipeId: decision.id }) : null;

  const before = opinionSchema.safeParse(decision.previousEntry).data;
  // With no effect stored, it wrote just what it asked for: the book was on no shelf, or 1.0.0 saved the swipe.
  const asked = {
    status: statusAskedBy(decision),
    rating: decision.rating ?? before?.rating ?? null,
    liked: isLike(decision),
  };
  const { entry: after, request } = effectSchema.safeParse(decision.effect).data ?? { entry: asked };
  const isReverted = after !== null && (await unshelve(readerId, bookId, { before, after, at }));
  if (isReverted && request) await restoreRequest({ readerId, bookId }, request);
  return cancelNotice(removal);
}
