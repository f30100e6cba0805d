import { swipeHistoryQuerySchema, swipeHistorySchema, swipeReplySchema, swipeRequestSchema } from '@/contracts/deck';
import { swipeCard } from '@/server/deck/swipe';
import { listSwipes } from '@/server/deck/swipe-history';
import { route } from '@/server/http/route';

export const GET = route(
  { summary: 'Past swipes, newest first', access: 'reader', query: swipeHistoryQuerySchema, reply: swipeHistorySchema },
  ({ reader, query }) => listSwipes(reader.id, query),
);

export const POST = route(
  { summary: 'Swipe a card', access: 'reader', body: swipeRequestSchema, reply: swipeReplySchema },
  ({ reader, body }) => swipeCard(reader.id, body),
);
