import { bookListSchema, bookQuerySchema } from '@/contracts/catalogue';
import { route } from '@/server/http/route';
import { searchBooks } from '@/server/search/search';

export const GET = route(
  { summary: 'Search the catalogue', access: 'signedIn', query: bookQuerySchema, reply: bookListSchema },
  ({ query }) => searchBooks(query),
);
