import type { Objection, Verdict } from '@/contracts/date-terms';
import type { LiveDate } from '@/contracts/dates';
import type { SwipeLabels } from '../bookdate/outcomes';

export const VOTE_LABELS: SwipeLabels = { left: 'No', up: 'Abstain', right: 'I’d read it' };

export const VERDICT_LABELS: Record<Verdict, string> = {
  yes: 'yes',
  no: 'no',
  abstain: 'abstained',
  read: 'has read it',
};

/** None names a member. */
export const OBJECTION_WORDS: Record<Objection, string> = {
  read: 'Someone here has already read it.',
  unsuited: 'It does not suit everyone who is here now.',
  rules: 'It breaks a house rule.',
  unlisted: 'It is not on the shortlist.',
  won: 'It has already won in this club.',
  seen: 'The club has voted on it before.',
  gone: 'It is no longer in the catalogue.',
};

export const clubPath = (code: string): string => `/clubs/${code}`;

/** A single date with no winner is not worth calling a club. */
export function isClub({ date }: LiveDate): boolean {
  return date.hasPast || date.hasPastBooks || date.nextCode !== null || date.winnerCardId !== null;
}

const lists = new Intl.ListFormat('en-GB');

/** "Ana, Ben and 4 more". */
export function nameList(names: string[], most = 4): string {
  return lists.format(names.length > most ? [...names.slice(0, most - 1), `${names.length - most + 1} more`] : names);
}

export function seatsToFill({ date, members }: LiveDate): number {
  return date.isClosed ? 0 : Math.max(0, date.expected - members.length);
}
