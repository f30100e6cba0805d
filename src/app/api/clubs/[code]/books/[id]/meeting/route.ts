import { meetingSchema } from '@/contracts/clubs';
import { route } from '@/server/api/route';
import { setMeeting } from '@/server/features/clubs/meetings';

export const PUT = route(
  { summary: 'Set when a club meets about a book, as its host', access: 'clubHost', body: meetingSchema },
  ({ membership, param, body }) => setMeeting(membership, param('id'), body),
);
