import { changedSchema, nominationSchema } from '@/contracts/dates';
import { toChanged } from '@/server/dates/present';
import { nominate } from '@/server/dates/shortlist';
import { route } from '@/server/http/route';

export const POST = route(
  { summary: "Put a book on a date's shortlist", access: 'member', body: nominationSchema, reply: changedSchema },
  async ({ seat, body }) => toChanged(await nominate(seat, body.bookId)),
);
