import { voteReplySchema, voteRequestSchema } from '@/contracts/dates';
import { castVote } from '@/server/dates/votes';
import { route } from '@/server/http/route';

export const POST = route(
  { summary: 'Vote on a card in a book date', access: 'member', body: voteRequestSchema, reply: voteReplySchema },
  ({ seat, body }) => castVote(seat, body),
);
