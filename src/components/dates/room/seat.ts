import type { DateStore } from '@/client/dates/date-store';
import type { DateMemberView, LiveDate } from '@/contracts/dates';

/** What each part of the room is given. */
export interface SeatProps {
  live: LiveDate;
  me: DateMemberView;
  store: DateStore;
}
