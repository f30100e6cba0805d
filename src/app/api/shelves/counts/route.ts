import { shelfCountsSchema } from '@/contracts/shelves';
import { route } from '@/server/http/route';
import { countShelves } from '@/server/shelves/list';

export const GET = route(
  { summary: 'How many books each shelf holds', access: 'reader', reply: shelfCountsSchema },
  ({ reader }) => countShelves(reader.id),
);
