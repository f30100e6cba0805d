import { route } from '@/server/api/route';
import { eventStream } from '@/server/features/dates/live/stream';
import { openRoom } from '@/server/features/dates/reading';

export const GET = route(
  { summary: 'Follow a book date, as server-sent events', access: 'member' },
  async ({ seat, request }) => {
    await openRoom(seat);
    return eventStream(seat, request.signal);
  },
);
