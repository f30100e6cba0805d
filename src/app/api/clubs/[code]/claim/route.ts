import { claimSchema } from '@/contracts/clubs';
import { route } from '@/server/api/route';
import { claimPlace } from '@/server/features/clubs/claiming';
import { guestCookiesIn } from '@/server/features/dates/seats';

export const POST = route(
  { summary: 'Take over the place that you hold in a club as a guest', access: 'reader', body: claimSchema },
  ({ reader, param, body, request }) =>
    claimPlace(reader.id, param('code'), body.token ? [body.token] : guestCookiesIn(request.headers)),
);
