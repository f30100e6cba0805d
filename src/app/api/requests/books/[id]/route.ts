import { waysToGetSchema } from '@/contracts/requests';
import { route } from '@/server/api/route';
import { waysToGet } from '@/server/core/requests/own-requests';

export const GET = route(
  { summary: "Where to get a book, and one's request for it", access: 'reader', reply: waysToGetSchema },
  ({ reader, param }) => waysToGet(reader.id, param('id')),
);
