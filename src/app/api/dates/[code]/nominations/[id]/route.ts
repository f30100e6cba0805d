import { changedSchema } from '@/contracts/dates';
import { toChanged } from '@/server/dates/present';
import { withdrawNomination } from '@/server/dates/shortlist';
import { route } from '@/server/http/route';

export const DELETE = route(
  { summary: "Take a card off a date's shortlist", access: 'member', reply: changedSchema },
  async ({ seat, param }) => toChanged(await withdrawNomination(seat, param('id'))),
);
