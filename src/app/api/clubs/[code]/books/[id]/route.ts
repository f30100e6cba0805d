import { route } from '@/server/api/route';
import { forgetBook } from '@/server/features/clubs/books';

export const DELETE = route(
  { summary: "Take a book whose date was deleted out of a club's past, as its host", access: 'clubHost' },
  ({ membership, param }) => forgetBook(membership, param('id')),
);
