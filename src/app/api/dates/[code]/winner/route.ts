import { changedSchema, winnerSchema } from '@/contracts/dates';
import { route } from '@/server/api/route';
import { pickWinner } from '@/server/features/dates/hosting';
import { toChanged } from '@/server/features/dates/present';

export const POST = route(
  { summary: "Pick a book date's winner, as its host", access: 'host', body: winnerSchema, reply: changedSchema },
  async ({ seat, body }) => toChanged(await pickWinner(seat, body.cardId)),
);
