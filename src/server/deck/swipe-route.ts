import { swipeReplySchema, swipeRequestSchema } from '@/contracts/deck';
import { route } from '../http/route';
import { swipeCard } from './swipe';

/** Defined here and not under `app/api`, because the launcher serves it too, by a shorter way. */
export const swipeRoute = route(
  { summary: 'Swipe a card', access: 'reader', body: swipeRequestSchema, reply: swipeReplySchema },
  ({ reader, body }) => swipeCard(reader.id, body),
);
