import { entrySchema, newEntrySchema, shelfPageSchema, shelfQuerySchema } from '@/contracts/shelves';
import { route } from '@/server/api/route';
import { shelveBook } from '@/server/core/shelves/change';
import { listShelf } from '@/server/core/shelves/list';

export const GET = route(
  { summary: 'The books on your shelves', access: 'reader', query: shelfQuerySchema, reply: shelfPageSchema },
  ({ reader, query }) => listShelf(reader.id, query),
);

export const POST = route(
  { summary: 'Put a book on a shelf', access: 'reader', body: newEntrySchema, reply: entrySchema },
  ({ reader, body }) => shelveBook(reader.id, body),
);
