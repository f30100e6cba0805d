import { voteReplySchema, voteRequestSchema } from '@/contracts/dates';
import { route } from '@/server/api/route';
import { castVote } from '@/server/features/dates/votes';

export const POST = route(
  { summary: 'Vote on a card in a book date', access: 'member', body: voteRequestSchema, reply: voteReplySchema },
  ({ seat, body }) => castVote(seat, body),
);
