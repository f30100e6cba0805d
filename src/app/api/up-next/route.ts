import { upNextAddedSchema, upNextAdditionSchema, upNextOrderSchema, upNextSchema } from '@/contracts/up-next';
import { route } from '@/server/api/route';
import { addToUpNext, listUpNext, setUpNext } from '@/server/core/shelves/up-next';

export const GET = route(
  { summary: 'The wanted books that you mean to read first', access: 'reader', reply: upNextSchema },
  ({ reader }) => listUpNext(reader.id),
);

export const PUT = route(
  { summary: 'Set the books in Up next, in order', access: 'reader', body: upNextOrderSchema, reply: upNextSchema },
  ({ reader, body }) => setUpNext(reader.id, body.entryIds),
);

export const POST = route(
  {
    summary: 'Put a wanted book first in Up next',
    access: 'reader',
    body: upNextAdditionSchema,
    reply: upNextAddedSchema,
  },
  ({ reader, body }) => addToUpNext(reader.id, body.entryId),
);
