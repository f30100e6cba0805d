import { useEffect, useRef, useState } from 'react';
import { DeviceStorage } from '@/client/device-storage';
import { toast } from '@/components/ui/toast';
import { useHydrated } from '@/components/ui/use-hydrated';
import type { LiveDate } from '@/contracts/dates';
import type { Card } from '@/contracts/deck';
import { OBJECTION_WORDS } from '../wording';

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

const keysIn = (live: LiveDate): string[] => momentsIn(live).map(({ key }) => key);

/** Says when a match is lost, or the leading book leaves play. */
function tellOfLosses(before: LiveDate, now: LiveDate): void {
  const unmatched = before.matches.find(({ id }) => !now.matches.some((book) => book.id === id));
  const leader = before.deck.find(({ id }) => id === before.ranking[0]?.cardId);
  const dropped = before.order.includes(leader?.id ?? '') && now.dropped.find(({ cardId }) => cardId === leader?.id);
  if (leader && dropped) toast(`“${leader.title}” is out. ${OBJECTION_WORDS[dropped.why]}`);
  else if (unmatched) toast(`“${unmatched.title}” is no longer a match.`);
}

/** The newest match or win that this device has yet to show, even one made while it slept, and a way to dismiss it. */
export function useMoment(live: LiveDate): [Moment | null, () => void] {
  const isHydrated = useHydrated();
  const [seen, setSeen] = useState<string[] | null>(null);
  if (isHydrated && !seen) setSeen(celebrated.read<string[]>(live.me.id) ?? []);

  // A match that is seen to be withdrawn is celebrated afresh if it is made again. One that is merely absent is not
  // forgotten, because Back shows a page as it was first sent, before its matches.
  const earlier = useRef(live);
  useEffect(() => {
    const keys = keysIn(live);
    const withdrawn = keysIn(earlier.current).filter((key) => !keys.includes(key));
    const stays = (key: string): boolean => !withdrawn.includes(key);
    if (withdrawn.length > 0) setSeen((before) => before?.filter(stays) ?? null);
    tellOfLosses(earlier.current, live);
    earlier.current = live;
    // Noted once it is shown, so that leaving the page counts as dismissing it.
    const stored = celebrated.read<string[]>(live.me.id) ?? [];
    if (seen && !document.hidden) celebrated.write(live.me.id, [...new Set([...stored.filter(stays), ...keys])]);
  }, [live, seen]);

  const moment = (seen && momentsIn(live).findLast(({ key }) => !seen.includes(key))) ?? null;
  return [moment, () => setSeen([...(seen ?? []), ...keysIn(live)])];
}
