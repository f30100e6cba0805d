import type { WantedPile } from '@/contracts/deck';

type Reason = Exclude<keyof WantedPile, 'total' | 'dealable'>;

const WHY: Record<Reason, [one: string, many: string]> = {
  sequels: ['waits until you have read an earlier volume', 'wait until you have read an earlier volume'],
  ruledOut: ['does not pass your rules or your wish', 'do not pass your rules or your wish'],
  dismissed: ['was dismissed, and comes back within a month', 'were dismissed, and come back within a month'],
  postponed: ['is not for tonight, and comes back tomorrow', 'are not for tonight, and come back tomorrow'],
  favourites: ['is a favourite, so counts as read', 'are favourites, so count as read'],
  hidden: ['was hidden by the admin', 'were hidden by the admin'],
};

const figure = (count: number): string => count.toLocaleString('en');

export function shareDealable({ total, dealable }: WantedPile): string {
  return dealable === total ? figure(total) : `${figure(dealable)} of ${figure(total)}`;
}

export function drawsOn({ total, dealable }: WantedPile): string {
  if (total === 0) return 'Your want-to-read shelf is empty.';
  if (total === 1) return dealable === 1 ? 'Drawing on the one book you want to read.' : 'You want to read one book.';
  const share = dealable === total ? 'all' : `${dealable === 0 ? 'none' : figure(dealable)} of the`;
  return `Drawing on ${share === 'all' && total === 2 ? 'both' : `${share} ${figure(total)}`} books you want to read.`;
}

/** A sentence for each reason that holds books back. */
export function whyWaiting(pile: WantedPile): string[] {
  return (Object.keys(WHY) as Reason[])
    .filter((reason) => pile[reason] > 0)
    .map((reason) => `${figure(pile[reason])} ${WHY[reason][pile[reason] === 1 ? 0 : 1]}.`);
}
