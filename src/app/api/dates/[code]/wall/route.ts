import { wallQuerySchema, wallSchema } from '@/contracts/onboarding';
import { route } from '@/server/api/route';
import { withDateCovers } from '@/server/features/dates/present';
import { readWall } from '@/server/features/onboarding/wall';

export const GET = route(
  {
    summary: 'Books to choose favourites from, in a book date',
    access: 'member',
    query: wallQuerySchema,
    reply: wallSchema,
  },
  async ({ seat, query }) => withDateCovers(seat.code, await readWall(query, seat.readerId)),
);
