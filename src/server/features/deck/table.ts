import type { Blocker } from '@/contracts/rules';
import { deal, dealableTest, type Recommender } from '@/engine';
import { getCatalogue, type Catalogue } from '@/server/core/catalogue/snapshot';
import { lockReader } from '@/server/core/reader/lock';
import { rememberTaste, tasteAt, type Taste } from '@/server/core/reader/taste';
import { getRecommender } from '@/server/core/recommender/current';
import { requestQuota, type Quota } from '@/server/core/requests/quota';
import { db, transaction } from '@/server/platform/db/client';
import { cardIdFor, readCards, ROUND_SIZE, writeRound, type CardRow, type Round } from './round';

/** How many cards the stack shows. */
export const ON_SCREEN = 3;

/** One reader's deck while it is locked, with all that is needed to deal to it. */
export interface Table {
  readerId: string;
  round: Round;
  /** Rows typed in Prisma Studio, newest first. */
  arrivals: CardRow[];
  catalogue: Catalogue;
  recommender: Recommender;
  taste: Taste;
  /** Preferences or shelves changed since the unswiped cards were dealt. */
  isStale: boolean;
  blockers: Blocker[];
  /** The reader's quota, if it was read with the last change. */
  quota?: Quota | null;
}

/** Runs `work` in one transaction, alone among this reader's requests. */
export async function atTable<Result>(readerId: string, work: (table: Table) => Promise<Result>): Promise<Result> {
  const catalogue = await getCatalogue();
  const recommender = await getRecommender(catalogue);
  return transaction(async () => {
    const [{ round, historyStamp, dealtStamp }, { arrivals, ...cards }] = await Promise.all([
      lockReader(readerId),
      readCards(readerId),
    ]);
    const taste = await tasteAt(readerId, historyStamp);
    return work({
      readerId,
      catalogue,
      recommender,
      taste,
      round: { number: round, ...cards },
      arrivals,
      isStale: historyStamp !== dealtStamp,
      blockers: [],
    });
  });
}

export function dealableAt({ recommender, taste }: Table): (card: CardRow) => boolean {
  const passes = dealableTest(recommender, { ...taste, now: Date.now() });
  return (card) => card.pinned || passes(card.bookId);
}

/** The first cards, and any pinned ones further down. */
export function holdBack(cards: CardRow[], count: number): CardRow[] {
  return cards.filter((card, index) => index < count || card.pinned);
}

/** How many cards a round with this pile has left, pinned ones aside. */
export function roomAfter(pile: Round['swiped']): number {
  return ROUND_SIZE - pile.filter(({ card }) => !card.pinned).length;
}

/** Fills `next` to a whole round behind the unswiped cards that it keeps, and stores it. */
export async function redeal(table: Table, next: Round): Promise<Table> {
  const { readerId, recommender, taste } = table;
  const swipedCards = next.swiped.map(({ card }) => card);
  let room = roomAfter(next.swiped);
  const kept = next.unswiped.filter(({ pinned }) => pinned || room-- > 0);

  const { picks, blockers } =
    room > 0
      ? deal(recommender, {
          ...taste,
          placed: [...swipedCards, ...kept].map(({ bookId }) => bookId),
          count: room,
          seed: `${readerId}/${next.number}`,
          now: Date.now(),
          suggestions: await suggestionsFor(table),
        })
      : { picks: [], blockers: [] };
  const dealt = picks.map(({ bookId, reason, becauseOf, ruleHits }): CardRow => ({
    id: cardIdFor(readerId, next.number, bookId),
    bookId,
    round: next.number,
    position: null,
    state: 'dealt',
    pinned: false,
    reason,
    becauseOf,
    ruleHits,
  }));

  const round = { ...next, unswiped: [...kept, ...dealt] };
  const [stamp, quota] = await Promise.all([writeRound(readerId, table.round, round), requestQuota(readerId)]);
  rememberTaste(readerId, stamp, taste);
  return { ...table, round, quota, isStale: false, blockers: round.unswiped.length === 0 ? blockers : [] };
}

async function suggestionsFor({ readerId, taste }: Table): Promise<string[]> {
  const wish = taste.preferences.customPrompt;
  if (!wish) return [];
  const rows = await db().suggestion.findMany({
    where: { readerId, wish },
    select: { bookId: true },
    orderBy: [{ rank: 'asc' }, { bookId: 'asc' }],
  });
  return rows.map(({ bookId }) => bookId);
}
