import { shelfCountsSchema } from '@/contracts/shelves';
import { route } from '@/server/api/route';
import { countShelves } from '@/server/core/shelves/list';

export const GET = route(
  { summary: 'How many books each shelf holds', access: 'reader', reply: shelfCountsSchema },
  ({ reader }) => countShelves(reader.id),
);
