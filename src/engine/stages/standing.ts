import type { HistoryItem } from '@/contracts/history';
import type { StoredPreferences } from '@/contracts/preferences';
import type { Recommender } from '../recommender';
import { withFavourites } from '../signals';
import { ActiveRules } from './filters';
import { Familiarity, openBooks } from './standard';
import { sortWanted, type Wanted } from './wanted';

/** What follows from a reader's history and preferences before any scoring. */
export interface Standing {
  /** With the favourites in it. */
  history: readonly HistoryItem[];
  familiarity: Familiarity;
  rules: ActiveRules;
  openAt(now: number): Uint8Array;
  wantedAt(now: number): Wanted;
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
  // A swipe asks several times within moments, and only the end of a dismissal depends on the time.
  let sorted: { minute: number; wanted: Wanted } | undefined;
  function wantedAt(now: number): Wanted {
    const minute = Math.floor(now / 60_000);
    if (sorted?.minute !== minute) sorted = { minute, wanted: sortWanted(index, history, familiarity, now) };
    return sorted.wanted;
  }
  const standing = {
    wantedAt,
    preferences,
    history,
    familiarity,
    rules: new ActiveRules(preferences.rules, { index, familiarity }),
    openAt(now: number): Uint8Array {
      if (preferences.dealFrom !== 'want')
        return openBooks(index, history, familiarity, { now, rules: preferences.rules });
      const open = new Uint8Array(index.size);
      for (const book of wantedAt(now).open) open[book] = 1;
      return open;
    },
  };
  standings.get(recommender)!.set(shelved, standing);
  return standing;
}
