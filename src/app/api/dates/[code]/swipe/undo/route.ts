import { changedSchema } from '@/contracts/dates';
import { undoRequestSchema } from '@/contracts/deck';
import { toChanged } from '@/server/dates/present';
import { requireSeat } from '@/server/dates/seats';
import { withdrawVote } from '@/server/dates/votes';
import { route } from '@/server/http/route';

export const POST = route(
  {
    summary: 'Withdraw a vote, the latest by default',
    access: 'member',
    body: undoRequestSchema,
    reply: changedSchema,
  },
  async (call) => toChanged(await withdrawVote(await requireSeat(call), call.body.swipeId)),
);
