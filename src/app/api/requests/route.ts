import { z } from 'zod';
import { idSchema } from '@/contracts/deck';
import { bookRequestSchema, requestPageSchema, requestQuerySchema } from '@/contracts/requests';
import { route } from '@/server/api/route';
import { pageOfRequests } from '@/server/core/requests/list';
import { requestBook } from '@/server/core/shelves/change';

export const GET = route(
  {
    summary: "List one's own requests, or everyone's for the admin",
    access: 'signedIn',
    query: requestQuerySchema,
    reply: requestPageSchema,
  },
  ({ reader, isAdmin, query }) =>
    pageOfRequests(reader && (!isAdmin || query.mine) ? { readerId: reader.id } : {}, query),
);

export const POST = route(
  { summary: 'Request a book', access: 'reader', body: z.object({ bookId: idSchema }), reply: bookRequestSchema },
  ({ reader, body }) => requestBook(reader.id, body.bookId),
);
