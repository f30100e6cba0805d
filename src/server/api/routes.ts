// The busy routes. They are defined here and not under `app/api`, because the launcher serves them by a shorter way.
import { deckSchema, swipeReplySchema, swipeRequestSchema } from '@/contracts/deck';
import { dealNewRound, loadDeck } from '@/server/features/deck/load-deck';
import { swipeCard } from '@/server/features/deck/swipe';
import { route } from './route';

export const swipeRoute = route(
  { summary: 'Swipe a card', access: 'reader', body: swipeRequestSchema, reply: swipeReplySchema },
  ({ reader, body }) => swipeCard(reader.id, body),
);

export const deckRoute = route(
  { summary: 'The deck; deals a round when no card is left', access: 'reader', reply: deckSchema },
  ({ reader }) => loadDeck(reader.id),
);

export const newRoundRoute = route({ summary: 'Deal a new round', access: 'reader', reply: deckSchema }, ({ reader }) =>
  dealNewRound(reader.id),
);

export const BUSY_ROUTES = {
  'POST /api/bookdate/swipe': swipeRoute,
  'GET /api/bookdate/recommendations': deckRoute,
  'POST /api/bookdate/generate': newRoundRoute,
};
