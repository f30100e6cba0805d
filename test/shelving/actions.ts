import type { DeckDecision } from '@/contracts/deck';
import type { ShelfStatus } from '@/contracts/history';
import { updateAvailability } from '@/server/core/requests/availability';
import { swipeCard } from '@/server/features/deck/swipe';
import { importHistory } from '@/server/features/imports/import-history';
import { db } from '@/server/platform/db/client';
import { dealNewRound } from '@/server/features/deck/load-deck';

export const DECISIONS = {
  reject: { action: 'left' },
  request: { action: 'right' },
  like: { action: 'right', markedAsKnown: true },
  rate: { action: 'right', markedAsKnown: true, rating: 2 },
  dismiss: { action: 'up' },
  save: { action: 'right', intent: 'save' },
  next: { action: 'right', intent: 'next' },
  start: { action: 'right', intent: 'start', dateStarted: '2025-03-04' },
  later: { action: 'left', intent: 'later' },
} satisfies Record<string, DeckDecision>;

/** Swipes a card for any book, whatever the deck would have dealt. */
export async function swipeBook(readerId: string, bookId: string, decision: DeckDecision) {
  const card = await db().recommendation.create({ data: { readerId, bookId } });
  // A round holds a book only once.
  await dealNewRound(readerId);
  return swipeCard(readerId, { recommendationId: card.id, ...decision });
}

const SHELF_NAMES = { read: 'read', reading: 'currently-reading', want: 'to-read', dnf: 'did-not-finish' };

export function importBook(
  readerId: string,
  { title, author }: { title: string; author: string },
  status: Exclude<ShelfStatus, 'passed'>,
  rating = 0,
) {
  const csv = `Title,Author,My Rating,Exclusive Shelf\n${title},${author},${rating},${SHELF_NAMES[status]}`;
  return importHistory(readerId, Buffer.from(csv));
}

export async function setHeld(bookId: string, isHeld: boolean): Promise<void> {
  await db().holding.deleteMany({ where: { bookId } });
  if (isHeld) await db().holding.create({ data: { bookId, library: 'Attic' } });
  await updateAvailability();
}

export const entryFor = (readerId: string, bookId: string) =>
  db().shelfEntry.findFirst({ where: { readerId, bookId } });
export const requestFor = (readerId: string, bookId: string) => db().request.findFirst({ where: { readerId, bookId } });
