import { changedSchema } from '@/contracts/dates';
import { toChanged } from '@/server/dates/present';
import { requireSeat } from '@/server/dates/seats';
import { withdrawNomination } from '@/server/dates/shortlist';
import { route } from '@/server/http/route';

export const DELETE = route(
  { summary: "Take a card off a date's shortlist", access: 'member', reply: changedSchema },
  async (call) => toChanged(await withdrawNomination(await requireSeat(call), call.param('id'))),
);
