import type { HistoryItem } from '@/contracts/history';
import type { StoredPreferences } from '@/contracts/preferences';
import type { Recommender } from '../recommender';
import { withFavourites } from '../signals';
import { ActiveRules } from './filters';
import { Familiarity, openBooks } from './standard';

/** What follows from a reader's history and preferences before any scoring. */
export interface Standing {
  /** With the favourites in it. */
  history: readonly HistoryItem[];
  familiarity: Familiarity;
  rules: ActiveRules;
  openAt(now: number): Uint8Array;
}

interface Reader {
  history: readonly HistoryItem[];
  preferences: StoredPreferences;
}

// A swipe needs the standing several times. A history is never changed in place, so its identity is a safe key.
const standings = new WeakMap<Recommender, WeakMap<Reader['history'], Standing & Pick<Reader, 'preferences'>>>();

export function standingOf(recommender: Recommender, { history: shelved, preferences }: Reader): Standing {
  if (!standings.has(recommender)) standings.set(recommender, new WeakMap());
  const known = standings.get(recommender)!.get(shelved);
  if (known?.preferences === preferences) return known;

  const { index } = recommender;
  const history = withFavourites(index, shelved, preferences.favoriteBookIds);
  const familiarity = new Familiarity(index, history);
  const standing = {
    preferences,
    history,
    familiarity,
    rules: new ActiveRules(preferences.rules, { index, familiarity }),
    openAt: (now: number) =>
      openBooks(index, history, familiarity, {
        now,
        wantedOnly: preferences.dealFrom === 'want',
        rules: preferences.rules,
      }),
  };
  standings.get(recommender)!.set(shelved, standing);
  return standing;
}
