/** The states of a request, and every way from one to another. */
import type { RequestStatus } from '@/contracts/requests';

/** Somebody has yet to act on it. */
export const OPEN: RequestStatus[] = ['pending', 'approved'];

interface Transition {
  from: RequestStatus[];
  to: RequestStatus;
}

export const TRANSITIONS = {
  // The admin's. An available request is reopened first, so a page loaded before a sync cannot take it back.
  approve: { from: ['pending', 'declined'], to: 'approved' },
  decline: { from: OPEN, to: 'declined' },
  markAvailable: { from: [...OPEN, 'declined'], to: 'available' },
  reopen: { from: ['approved', 'available', 'declined'], to: 'pending' },
  // A library's.
  arrive: { from: OPEN, to: 'available' },
  leave: { from: ['available'], to: 'approved' },
} satisfies Record<string, Transition>;

export type TransitionName = keyof typeof TRANSITIONS;

export function startingStatus({ isHeld, needsApproval }: { isHeld: boolean; needsApproval: boolean }): RequestStatus {
  return isHeld ? 'available' : needsApproval ? 'pending' : 'approved';
}

/** Of a reader's two requests for what turns out to be one book, the one that is earlier in this list stays. */
export const FURTHEST_FIRST: RequestStatus[] = ['available', 'approved', 'pending', 'declined'];
