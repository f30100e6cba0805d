import { bookListSchema, bookQuerySchema } from '@/contracts/catalogue';
import { withDateCovers } from '@/server/dates/present';
import { route } from '@/server/http/route';
import { searchBooks } from '@/server/search/search';

export const GET = route(
  { summary: 'Search the catalogue from a book date', access: 'member', query: bookQuerySchema, reply: bookListSchema },
  async ({ seat, query }) => withDateCovers(seat.code, await searchBooks(query)),
);
