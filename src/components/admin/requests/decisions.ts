import type { RequestStatus } from '@/contracts/requests';

interface StatusWords {
  tab: string;
  /** The button that leads to it. */
  action: string;
  /** Follows "1 book" or "2 books". */
  done: string;
  empty: string;
  /** Where the admin can take it, the likeliest first. */
  next: RequestStatus[];
}

export const STATUSES: Record<RequestStatus, StatusWords> = {
  pending: {
    tab: 'Pending',
    action: 'Reopen',
    done: 'reopened',
    empty: 'A book shows here when a reader requests it.',
    next: ['approved', 'declined'],
  },
  approved: {
    tab: 'Approved',
    action: 'Approve',
    done: 'approved',
    empty: 'Approved books wait here until a library holds them or you mark them available.',
    next: ['available', 'declined'],
  },
  available: {
    tab: 'Available',
    action: 'Mark available',
    done: 'marked available',
    empty: 'Books that are ready for their readers show here.',
    next: ['pending'],
  },
  declined: {
    tab: 'Declined',
    action: 'Decline',
    done: 'declined',
    empty: 'Books that you decline show here, with your note.',
    next: ['approved', 'pending'],
  },
};
