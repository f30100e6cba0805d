import { changedSchema, winnerSchema } from '@/contracts/dates';
import { pickWinner } from '@/server/dates/hosting';
import { toChanged } from '@/server/dates/present';
import { route } from '@/server/http/route';

export const POST = route(
  { summary: "Pick a book date's winner, as its host", access: 'host', body: winnerSchema, reply: changedSchema },
  async ({ seat, body }) => toChanged(await pickWinner(seat, body.cardId)),
);
