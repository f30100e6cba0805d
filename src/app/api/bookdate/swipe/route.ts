import { swipeHistoryQuerySchema, swipeHistorySchema } from '@/contracts/deck';
import { route } from '@/server/api/route';
import { swipeRoute } from '@/server/api/routes';
import { listSwipes } from '@/server/features/deck/swipe-history';

export const GET = route(
  { summary: 'Past swipes, newest first', access: 'reader', query: swipeHistoryQuerySchema, reply: swipeHistorySchema },
  ({ reader, query }) => listSwipes(reader.id, query),
);

export const POST = swipeRoute;
