import { route } from '@/server/api/route';
import { calendarFile } from '@/server/features/clubs/meetings';

export const GET = route(
  { summary: "A club's meeting, as an iCalendar file", access: 'clubMember' },
  ({ membership, param, request }) => calendarFile(membership, param('id'), request),
);
