import { route } from '@/server/api/route';
import { coverResponse } from '@/server/features/covers/cover-response';

export const GET = route({ summary: "A book's cover, as WebP", access: 'signedIn' }, ({ param, request }) =>
  coverResponse(param('bookId'), request),
);
