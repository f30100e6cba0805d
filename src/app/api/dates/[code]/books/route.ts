import { bookListSchema, bookQuerySchema } from '@/contracts/catalogue';
import { route } from '@/server/api/route';
import { searchBooks } from '@/server/core/catalogue/search/search';
import { fixedAgeOf } from '@/server/core/reader/age';
import { withDateCovers } from '@/server/features/dates/present';

export const GET = route(
  {
    summary: 'Search the catalogue, and your own books, from a book date',
    access: 'member',
    query: bookQuerySchema,
    reply: bookListSchema,
  },
  async ({ seat, query }) =>
    withDateCovers(seat.code, await searchBooks(query, await fixedAgeOf(seat.readerId), seat.readerId)),
);
