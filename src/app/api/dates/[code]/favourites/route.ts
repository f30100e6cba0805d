import { changedSchema, dateFavouritesSchema } from '@/contracts/dates';
import { route } from '@/server/api/route';
import { setFavourites } from '@/server/features/dates/members';
import { toChanged } from '@/server/features/dates/present';

export const PUT = route(
  {
    summary: 'Tell a book date which books you love',
    access: 'member',
    body: dateFavouritesSchema,
    reply: changedSchema,
  },
  async ({ seat, body }) => toChanged(await setFavourites(seat, body.favoriteBookIds)),
);
