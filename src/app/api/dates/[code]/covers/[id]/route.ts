import { route } from '@/server/api/route';
import { coverResponse } from '@/server/features/covers/cover-response';

export const GET = route(
  { summary: "A book's cover, for the members of a book date", access: 'member' },
  ({ param, seat, request }) => coverResponse(param('id'), seat, request),
);
