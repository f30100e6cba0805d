import type { Deck } from '@/contracts/deck';
import { settleShelves } from '@/server/core/shelves/settle';
import { toDeck } from './present';
import type { CardRow, Round } from './round';
import { atTable, holdBack, redeal, type Table } from './table';

/** The reader's deck. It deals a round when no card is left, and replaces cards dealt for an older history. */
export async function loadDeck(readerId: string): Promise<Deck> {
  await settleShelves(readerId);
  return atTable(readerId, async (table) => {
    const { round, arrivals, isStale, catalogue } = table;
    if (round.unswiped.length === 0)
      return dealInto(
        table,
        round.swiped.length > 0 ? nextRound(round) : { ...round, number: Math.max(round.number, 1) },
      );

    const kept = isStale
      ? holdBack(round.unswiped, 0)
      : round.unswiped.filter(({ pinned, bookId }) => pinned || !catalogue.byId.get(bookId)?.hidden);
    const isUnchanged = !isStale && arrivals.length === 0 && kept.length === round.unswiped.length;
    return isUnchanged ? toDeck(table) : dealInto(table, { ...round, unswiped: kept });
  });
}

export async function dealNewRound(readerId: string): Promise<Deck> {
  await settleShelves(readerId);
  return atTable(readerId, (table) => dealInto(table, nextRound(table.round)));
}

function nextRound({ number, unswiped }: Round): Round {
  return { number: number + 1, swiped: [], unswiped: holdBack(unswiped, 0) };
}

/** Rows typed in Prisma Studio go on top, in place of any other card for the same book. */
async function dealInto(table: Table, next: Round): Promise<Deck> {
  const arrivals = table.arrivals.map((card): CardRow => ({ ...card, round: next.number, pinned: true }));
  const unswiped = [...arrivals, ...next.unswiped].filter(
    (card, index, all) => all.findIndex(({ bookId }) => bookId === card.bookId) === index,
  );
  // An arrival that lost its place must be stored as replaced, or it would arrive on every load.
  const stored = {
    ...table.round,
    unswiped: [...table.round.unswiped, ...arrivals.filter((card) => !unswiped.includes(card))],
  };
  return toDeck(await redeal({ ...table, round: stored }, { ...next, unswiped }));
}
