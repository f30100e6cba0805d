import { cancelReplySchema } from '@/contracts/requests';
import { entryChangeSchema, entrySchema, removalQuerySchema } from '@/contracts/shelves';
import { route } from '@/server/api/route';
import { changeEntry, removeEntry } from '@/server/core/shelves/change';

export const PATCH = route(
  {
    summary: 'Rate, move or rename a shelved book, or fix its match',
    access: 'reader',
    body: entryChangeSchema,
    reply: entrySchema,
  },
  ({ reader, param, body }) => changeEntry(reader.id, param('id'), body),
);

export const DELETE = route(
  { summary: 'Take a book off your shelves', access: 'reader', query: removalQuerySchema, reply: cancelReplySchema },
  async ({ reader, param, query }) => ({
    success: true as const,
    notice: await removeEntry(reader.id, param('id'), query),
  }),
);
