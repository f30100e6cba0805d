import { useEffect, useRef, useState } from 'react';
import { DeviceStorage } from '@/client/device-storage';
import { toast } from '@/components/ui/toast';
import { useHydrated } from '@/components/ui/use-hydrated';
import type { LiveDate } from '@/contracts/dates';
import type { Card } from '@/contracts/deck';

const celebrated = new DeviceStorage('bookdate:celebrated:');

export interface Moment {
  key: string;
  kind: 'match' | 'winner';
  card: Card;
}

/** Oldest first. A match made before this member joined is news to them, but no celebration. */
function momentsIn({ matchVotes, deck, date, me }: LiveDate): Moment[] {
  const moment = (kind: Moment['kind'], cardId: string | null): Moment[] =>
    deck.filter(({ id }) => id === cardId).map((card) => ({ key: `${kind} ${card.id}`, kind, card }));
  const shared = matchVotes.filter(({ votes }) => votes.some((vote) => vote.memberId === me.id && !vote.joinedLater));
  return [...shared.flatMap(({ cardId }) => moment('match', cardId)), ...moment('winner', date.winnerCardId)];
}

/** The newest match or win that this device has yet to show, even one made while it slept, and a way to dismiss it. */
export function useMoment(live: LiveDate): [Moment | null, () => void] {
  const moments = momentsIn(live);
  const isHydrated = useHydrated();
  const [seen, setSeen] = useState<string[] | null>(null);
  if (isHydrated && !seen) setSeen(celebrated.read<string[]>(live.me.id) ?? []);
  // A match that was withdrawn is celebrated afresh if it is made again.
  const keys = moments.map(({ key }) => key);
  if (seen?.some((key) => !keys.includes(key))) setSeen(seen.filter((key) => keys.includes(key)));
  useEffect(() => void (seen && celebrated.write(live.me.id, seen)), [seen, live.me.id]);

  const earlier = useRef(live.matches);
  useEffect(() => {
    const lost = earlier.current.find(({ id }) => !live.matches.some((book) => book.id === id));
    if (lost) toast(`“${lost.title}” is no longer a match.`);
    earlier.current = live.matches;
  }, [live.matches]);

  return [(seen && moments.findLast(({ key }) => !seen.includes(key))) ?? null, () => setSeen(keys)];
}
