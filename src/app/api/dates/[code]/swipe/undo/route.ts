import { changedSchema } from '@/contracts/dates';
import { undoRequestSchema } from '@/contracts/deck';
import { route } from '@/server/api/route';
import { toChanged } from '@/server/features/dates/present';
import { withdrawVote } from '@/server/features/dates/votes';

export const POST = route(
  {
    summary: 'Withdraw a vote, the latest by default',
    access: 'member',
    body: undoRequestSchema,
    reply: changedSchema,
  },
  async ({ seat, body }) => toChanged(await withdrawVote(seat, body.swipeId)),
);
