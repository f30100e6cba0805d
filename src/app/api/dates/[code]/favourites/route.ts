import { changedSchema, dateFavouritesSchema } from '@/contracts/dates';
import { setFavourites } from '@/server/dates/members';
import { toChanged } from '@/server/dates/present';
import { route } from '@/server/http/route';

export const PUT = route(
  {
    summary: 'Tell a book date which books you love',
    access: 'member',
    body: dateFavouritesSchema,
    reply: changedSchema,
  },
  async ({ seat, body }) => toChanged(await setFavourites(seat, body.favoriteBookIds)),
);
