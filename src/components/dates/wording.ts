import type { Verdict } from '@/contracts/date-terms';
import type { LiveDate } from '@/contracts/dates';
import type { SwipeLabels } from '../bookdate/outcomes';

export const VOTE_LABELS: SwipeLabels = { left: 'No', up: 'Abstain', right: 'I’d read it' };

export const VERDICT_LABELS: Record<Verdict, string> = {
  yes: 'yes',
  no: 'no',
  abstain: 'abstained',
  read: 'has read it',
};

const lists = new Intl.ListFormat('en-GB');

/** "Ana, Ben and 4 more". */
export function nameList(names: string[], most = 4): string {
  return lists.format(names.length > most ? [...names.slice(0, most - 1), `${names.length - most + 1} more`] : names);
}

export function seatsToFill({ date, members }: LiveDate): number {
  return date.isClosed ? 0 : Math.max(0, date.expected - members.length);
}
