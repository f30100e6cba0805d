import { swipeHistoryQuerySchema, swipeHistorySchema, swipeReplySchema, swipeRequestSchema } from '@/contracts/deck';
import { route } from '@/server/api/route';
import { swipeCard } from '@/server/features/deck/swipe';
import { listSwipes } from '@/server/features/deck/swipe-history';

export const GET = route(
  { summary: 'Past swipes, newest first', access: 'reader', query: swipeHistoryQuerySchema, reply: swipeHistorySchema },
  ({ reader, query }) => listSwipes(reader.id, query),
);

export const POST = route(
  { summary: 'Swipe a card', access: 'reader', body: swipeRequestSchema, reply: swipeReplySchema },
  ({ reader, body }) => swipeCard(reader.id, body),
);
