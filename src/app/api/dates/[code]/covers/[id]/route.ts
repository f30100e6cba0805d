import { coverResponse } from '@/server/covers/cover-response';
import { requireSeat } from '@/server/dates/seats';
import { route } from '@/server/http/route';

export const GET = route(
  { summary: "A book's cover, for the members of a book date", access: 'member' },
  async (call) => {
    await requireSeat(call);
    return coverResponse(call.param('id'), call.request);
  },
);
