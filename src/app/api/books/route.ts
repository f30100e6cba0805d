import { bookListSchema, bookQuerySchema } from '@/contracts/catalogue';
import { route } from '@/server/api/route';
import { searchOrBrowse } from '@/server/features/wishes/search';

export const GET = route(
  {
    summary: 'Search the catalogue and your own books',
    access: 'signedIn',
    query: bookQuerySchema,
    reply: bookListSchema,
  },
  ({ reader, query }) => searchOrBrowse(reader?.id, query),
);
