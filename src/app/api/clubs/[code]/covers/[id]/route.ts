import { route } from '@/server/api/route';
import { coverResponse } from '@/server/features/covers/cover-response';

export const GET = route(
  { summary: "A book's cover, for the members of a club", access: 'clubMember' },
  ({ param, membership, request }) => coverResponse(param('id'), membership, request),
);
