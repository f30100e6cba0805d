import { eventStream } from '@/server/dates/live/stream';
import { openRoom } from '@/server/dates/reading';
import { route } from '@/server/http/route';

export const GET = route(
  { summary: 'Follow a book date, as server-sent events', access: 'member' },
  async ({ seat, request }) => {
    await openRoom(seat);
    return eventStream(seat, request.signal);
  },
);
