import { waysToGetSchema } from '@/contracts/requests';
import { route } from '@/server/http/route';
import { waysToGet } from '@/server/requests/own-requests';

export const GET = route(
  { summary: "Where to get a book, and one's request for it", access: 'reader', reply: waysToGetSchema },
  ({ reader, param }) => waysToGet(reader.id, param('id')),
);
