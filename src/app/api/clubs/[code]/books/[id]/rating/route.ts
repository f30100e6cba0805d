import { clubRatingSchema } from '@/contracts/clubs';
import { route } from '@/server/api/route';
import { rateBook } from '@/server/features/clubs/ratings';

export const PUT = route(
  { summary: "Rate one of a club's books", access: 'clubMember', body: clubRatingSchema },
  ({ membership, param, body }) => rateBook(membership, param('id'), body.stars),
);
