import { changedSchema } from '@/contracts/dates';
import { undoRequestSchema } from '@/contracts/deck';
import { toChanged } from '@/server/dates/present';
import { withdrawVote } from '@/server/dates/votes';
import { route } from '@/server/http/route';

export const POST = route(
  {
    summary: 'Withdraw a vote, the latest by default',
    access: 'member',
    body: undoRequestSchema,
    reply: changedSchema,
  },
  async ({ seat, body }) => toChanged(await withdrawVote(seat, body.swipeId)),
);
