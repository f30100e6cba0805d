import { swipeHistoryQuerySchema, swipeHistorySchema } from '@/contracts/deck';
import { listSwipes } from '@/server/deck/swipe-history';
import { swipeRoute } from '@/server/deck/routes';
import { route } from '@/server/http/route';

export const GET = route(
  { summary: 'Past swipes, newest first', access: 'reader', query: swipeHistoryQuerySchema, reply: swipeHistorySchema },
  ({ reader, query }) => listSwipes(reader.id, query),
);

export const POST = swipeRoute;
