import { eventStream } from '@/server/dates/live/stream';
import { openRoom } from '@/server/dates/reading';
import { requireSeat } from '@/server/dates/seats';
import { route } from '@/server/http/route';

export const GET = route({ summary: 'Follow a book date, as server-sent events', access: 'member' }, async (call) => {
  const seat = await requireSeat(call);
  await openRoom(seat);
  return eventStream(seat, call.request.signal);
});
