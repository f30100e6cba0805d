import { coverResponse } from '@/server/covers/cover-response';
import { route } from '@/server/http/route';

export const GET = route(
  { summary: "A book's cover, for the members of a book date", access: 'member' },
  ({ param, request }) => coverResponse(param('id'), request),
);
