import { wallQuerySchema, wallSchema } from '@/contracts/onboarding';
import { route } from '@/server/http/route';
import { readWall } from '@/server/onboarding/wall';

export const GET = route(
  {
    summary: 'Well-known books to choose favourites from',
    access: 'signedIn',
    query: wallQuerySchema,
    reply: wallSchema,
  },
  ({ query }) => readWall(query),
);
