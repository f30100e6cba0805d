import { wallQuerySchema, wallSchema } from '@/contracts/onboarding';
import { withDateCovers } from '@/server/dates/present';
import { route } from '@/server/http/route';
import { readWall } from '@/server/onboarding/wall';

export const GET = route(
  {
    summary: 'Books to choose favourites from, in a book date',
    access: 'member',
    query: wallQuerySchema,
    reply: wallSchema,
  },
  async ({ seat, query }) => withDateCovers(seat.code, await readWall(query)),
);
