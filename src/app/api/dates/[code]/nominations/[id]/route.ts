import { changedSchema } from '@/contracts/dates';
import { route } from '@/server/api/route';
import { toChanged } from '@/server/features/dates/present';
import { withdrawNomination } from '@/server/features/dates/shortlist';

export const DELETE = route(
  { summary: "Take a card off a date's shortlist", access: 'member', reply: changedSchema },
  async ({ seat, param }) => toChanged(await withdrawNomination(seat, param('id'))),
);
