import type { WantedPile } from '@/contracts/deck';
import type { ReaderState } from './deal';
import type { Recommender } from './recommender';
import { standingOf } from './stages/standing';
import { wishFor } from './wish/wish';

/** How many books the want-to-read deck draws on, and why the others wait. Null for any other deck. */
export function wantedPile(recommender: Recommender, reader: ReaderState): WantedPile | null {
  const { preferences, now } = reader;
  if (preferences.dealFrom !== 'want') return null;
  const { wantedAt, rules } = standingOf(recommender, reader);
  const wish = wishFor(recommender, preferences.customPrompt, now);
  const { open, sequels, dismissed, postponed, hidden } = wantedAt(now);
  const total = reader.history.reduce((count, { status }) => count + Number(status === 'want'), 0);
  const dealable = open.filter((book) => rules.admits(book) && wish.admits(book)).length;
  const favourites = total - open.length - sequels - dismissed - postponed - hidden;
  return { total, dealable, sequels, ruledOut: open.length - dealable, dismissed, postponed, favourites, hidden };
}
