import { bookListSchema, bookQuerySchema } from '@/contracts/catalogue';
import { withDateCovers } from '@/server/dates/present';
import { requireSeat } from '@/server/dates/seats';
import { route } from '@/server/http/route';
import { searchBooks } from '@/server/search/search';

export const GET = route(
  { summary: 'Search the catalogue from a book date', access: 'member', query: bookQuerySchema, reply: bookListSchema },
  async (call) => withDateCovers((await requireSeat(call)).code, await searchBooks(call.query)),
);
