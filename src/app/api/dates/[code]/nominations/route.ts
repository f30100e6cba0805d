import { changedSchema, nominationSchema } from '@/contracts/dates';
import { route } from '@/server/api/route';
import { toChanged } from '@/server/features/dates/present';
import { nominate } from '@/server/features/dates/shortlist';

export const POST = route(
  { summary: "Put a book on a date's shortlist", access: 'member', body: nominationSchema, reply: changedSchema },
  async ({ seat, body }) => toChanged(await nominate(seat, body.bookId)),
);
