import { changedSchema, winnerSchema } from '@/contracts/dates';
import { pickWinner } from '@/server/dates/hosting';
import { toChanged } from '@/server/dates/present';
import { requireHost } from '@/server/dates/seats';
import { route } from '@/server/http/route';

export const POST = route(
  { summary: "Pick a book date's winner, as its host", access: 'member', body: winnerSchema, reply: changedSchema },
  async (call) => toChanged(await pickWinner(await requireHost(call), call.body.cardId)),
);
