import type { DateStore } from '@/client/dates/date-store';
import type { ShareLink } from '@/contracts/accounts';
import type { Claim } from '@/contracts/clubs';
import type { DateMemberView, LiveDate } from '@/contracts/dates';

/** What each part of the room is given. */
export interface SeatProps {
  live: LiveDate;
  me: DateMemberView;
  store: DateStore;
}

/** What the server knows of the install that the date's own state does not say. */
export interface Surroundings {
  shareLink: ShareLink;
  /** The link on this machine, for when there is none to share. */
  localUrl: string;
  mayBecomeReader: boolean;
  claim?: Claim;
}
