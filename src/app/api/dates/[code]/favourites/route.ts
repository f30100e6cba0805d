import { changedSchema, dateFavouritesSchema } from '@/contracts/dates';
import { setFavourites } from '@/server/dates/members';
import { toChanged } from '@/server/dates/present';
import { requireSeat } from '@/server/dates/seats';
import { route } from '@/server/http/route';

export const PUT = route(
  {
    summary: 'Tell a book date which books you love',
    access: 'member',
    body: dateFavouritesSchema,
    reply: changedSchema,
  },
  async (call) => toChanged(await setFavourites(await requireSeat(call), call.body.favoriteBookIds)),
);
