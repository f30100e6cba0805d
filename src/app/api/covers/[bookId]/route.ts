import { coverResponse } from '@/server/covers/cover-response';
import { route } from '@/server/http/route';

export const GET = route({ summary: "A book's cover, as WebP", access: 'signedIn' }, ({ param, request }) =>
  coverResponse(param('bookId'), request),
);
