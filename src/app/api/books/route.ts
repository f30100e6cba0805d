import { bookListSchema, bookQuerySchema } from '@/contracts/catalogue';
import { route } from '@/server/api/route';
import { searchBooks } from '@/server/core/catalogue/search/search';

export const GET = route(
  { summary: 'Search the catalogue', access: 'signedIn', query: bookQuerySchema, reply: bookListSchema },
  ({ query }) => searchBooks(query),
);
