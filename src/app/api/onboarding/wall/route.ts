import { wallQuerySchema, wallSchema } from '@/contracts/onboarding';
import { route } from '@/server/api/route';
import { readWall } from '@/server/features/onboarding/wall';

export const GET = route(
  {
    summary: 'Well-known books to choose favourites from',
    access: 'signedIn',
    query: wallQuerySchema,
    reply: wallSchema,
  },
  ({ reader, query }) => readWall(query, reader?.id),
);
