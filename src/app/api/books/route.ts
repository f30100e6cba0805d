import { bookListSchema, bookQuerySchema } from '@/contracts/catalogue';
import { route } from '@/server/api/route';
import { searchBooks } from '@/server/core/catalogue/search/search';
import { fixedAgeOf } from '@/server/core/reader/age';

export const GET = route(
  { summary: 'Search the catalogue', access: 'signedIn', query: bookQuerySchema, reply: bookListSchema },
  async ({ reader, query }) => searchBooks(query, await fixedAgeOf(reader?.id)),
);
