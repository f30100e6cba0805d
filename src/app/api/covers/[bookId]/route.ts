import { route } from '@/server/api/route';
import { coverResponse } from '@/server/features/covers/cover-response';

export const GET = route(
  { summary: "A book's cover, as WebP", access: 'signedIn' },
  ({ param, reader, isAdmin, request }) => coverResponse(param('bookId'), { readerId: reader?.id, isAdmin }, request),
);
