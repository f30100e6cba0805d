import { randomUUID } from 'node:crypto';
import type { Book } from '@/contracts/book';
import type { SwipeReply, SwipeRequest } from '@/contracts/deck';
import { Refusal } from '@/contracts/errors';
import { onlyDefers } from '@/contracts/intents';
import { CARDS_ON_SCREEN } from '@/contracts/on-screen';
import { isSameDecision, toSavedDeckDecision, type SavedDecision } from '@/server/core/reader/decision';
import { shelfItemFor, withItem, type Taste } from '@/server/core/reader/taste';
import { applyDecision, type MadeDecision } from '@/server/core/shelves/decisions';
import type { Opinion } from '@/server/core/shelves/rules';
import { db } from '@/server/platform/db/client';
import { errorCodeOf, UNIQUE_VIOLATION } from '@/server/platform/db/error-code';
import type { Swipe } from '@/server/platform/db/generated/client';
import { afterDecision, withBookOf, withLockedDeck, type LockedDeck } from './locked-deck';
import { bookIn, toSwipeReply } from './present';
import { dealableIn, holdBack, redeal, withTrueReasons } from './redeal';
import { readCard, type CardRow } from './round';

/** Saves one decision, shelves the book, and re-ranks the cards that are not on screen, all in one transaction. */
export async function swipeCard(readerId: string, request: SwipeRequest): Promise<SwipeReply> {
  const decision = toSavedDeckDecision(request);
  const { recommendationId, swipeId = randomUUID() } = request;
  try {
    return await withLockedDeck(readerId, (deck) => saveSwipe(deck, request, swipeId, decision));
  } catch (error) {
    // Retries are rare, so the id's key finds them, and no swipe spends a query on looking.
    if (errorCodeOf(error) !== UNIQUE_VIOLATION) throw error;
    return withLockedDeck(readerId, (deck) => confirmRetry(deck, recommendationId, swipeId, decision));
  }
}

async function saveSwipe(
  locked: LockedDeck,
  { recommendationId: cardId, dateStarted }: SwipeRequest,
  swipeId: string,
  decision: SavedDecision,
): Promise<SwipeReply> {
  const { readerId } = locked;
  const inRound = locked.round.unswiped.find(({ id }) => id === cardId);
  const card = inRound ?? (await readCard(readerId, cardId));
  if (!card) throw new Refusal(404, 'unknown_card', 'There is no such card in your deck.');
  const deck = await withBookOf(card, locked);

  const standing = inRound ? undefined : await standingSwipe(deck, card);
  const swipe = { ...decision, id: swipeId, readerId, createdAt: new Date() };
  const asRepeat = standing && { repeatOf: standing.id, undoneAt: swipe.createdAt };
  const data = { ...swipe, recommendationId: card.id, bookId: card.bookId, ...asRepeat };
  await db().swipe.create({ data, select: { id: true } });
  if (standing) {
    requireSameDecision(standing, decision);
    return toSwipeReply(deck, standing.id, decision);
  }

  const book = bookIn(deck.catalogue, card.bookId);
  const { written, forUndo, notice } = await applyDecision(swipe, book, { dateStarted });
  if (forUndo) await db().swipe.updateMany({ where: { readerId, id: swipeId }, data: forUndo });
  const decided = await afterDecision(deck, tasteAfter(deck.taste, swipe, book, written));

  const sameBook = deck.round.unswiped.find(({ bookId }) => bookId === card.bookId);
  const others = deck.round.unswiped.filter((other) => other !== sameBook);
  const onScreen = holdBack(others, CARDS_ON_SCREEN);
  const staying = deck.isStale ? onScreen.filter(dealableIn(deck)) : onScreen;
  // A book that was on no shelf is in no card's reason.
  const mayBeFalse = deck.isStale || forUndo !== undefined;
  const landed = { swipeId, ...decision, isCancelled: false, card: { ...card, pinned: (sameBook ?? card).pinned } };
  const after = await redeal(decided, {
    number: Math.max(deck.round.number, 1),
    swiped: [...deck.round.swiped, landed],
    unswiped: mayBeFalse ? withTrueReasons(decided, staying) : staying,
  });
  return toSwipeReply(after, swipeId, decision, notice);
}

/** The taste as it would be read after this swipe, without reading a long history again. */
function tasteAfter(taste: Taste, swipe: MadeDecision, book: Book, written: Opinion | null): Taste {
  const { id: bookId, title, author, series } = book;
  const item = { bookId, title, author, series, at: swipe.createdAt.getTime() };
  const isPostponed = swipe.intent === 'later';
  if (onlyDefers(swipe))
    return withItem(taste, { ...item, status: 'dismissed', isPostponed, rating: null, liked: false });
  const previous = shelfItemFor(taste.history, bookId);
  return written ? withItem(taste, { ...(previous ?? item), ...written }, previous) : taste;
}

/** The swipe that already decided this card, or its book since the card was dealt. */
async function standingSwipe({ readerId, round }: LockedDeck, card: CardRow): Promise<Swipe | undefined> {
  const twins = round.swiped.filter((row) => row.card.bookId === card.bookId).map((row) => row.card.id);
  const { createdAt } = await db().recommendation.findUniqueOrThrow({ where: { id: card.id } });
  const OR = [{ recommendationId: { in: [card.id, ...twins] } }, { createdAt: { gt: createdAt } }];
  const where = { readerId, bookId: card.bookId, undoneAt: null, OR };
  return (await db().swipe.findFirst({ where, orderBy: { sequence: 'desc' } })) ?? undefined;
}

async function confirmRetry(
  deck: LockedDeck,
  cardId: string,
  id: string,
  decision: SavedDecision,
): Promise<SwipeReply> {
  const first = await db().swipe.findUniqueOrThrow({ where: { readerId_id: { readerId: deck.readerId, id } } });
  if (first.recommendationId !== cardId) {
    throw new Refusal(409, 'swipe_id_reused', 'That swipeId was used for another card. Make a new one for each swipe.');
  }
  requireSameDecision(first, decision);
  return toSwipeReply(deck, first.repeatOf ?? first.id, decision);
}

function requireSameDecision(first: SavedDecision, second: SavedDecision): void {
  if (!isSameDecision(first, second)) {
    throw new Refusal(
      409,
      'already_swiped',
      'That card was already swiped another way. Undo that, or change it in your history.',
    );
  }
}
