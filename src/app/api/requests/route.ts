import { z } from 'zod';
import { idSchema } from '@/contracts/deck';
import { bookRequestSchema } from '@/contracts/requests';
import { route } from '@/server/http/route';
import { listRequests } from '@/server/requests/list';
import { requestBook } from '@/server/requests/own-requests';

export const GET = route(
  {
    summary: "List one's own requests, or everyone's for the admin",
    access: 'signedIn',
    query: z.object({ mine: z.stringbool().optional().describe("Only an admin's own.") }),
    reply: z.object({ requests: z.array(bookRequestSchema) }),
  },
  async ({ reader, isAdmin, query }) => ({
    requests: await listRequests(reader && (!isAdmin || query.mine) ? { readerId: reader.id } : {}),
  }),
);

export const POST = route(
  { summary: 'Request a book', access: 'reader', body: z.object({ bookId: idSchema }), reply: bookRequestSchema },
  ({ reader, body }) => requestBook(reader.id, body.bookId),
);
