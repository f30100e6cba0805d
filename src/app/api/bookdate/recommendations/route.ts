import { deckQuerySchema, deckSchema } from '@/contracts/deck';
import { route } from '@/server/api/route';
import { loadDeck } from '@/server/features/deck/load-deck';

export const GET = route(
  {
    summary: 'The deck; deals a round when no card is left',
    access: 'reader',
    query: deckQuerySchema,
    reply: deckSchema,
  },
  ({ reader, query }) => loadDeck(reader.id, query),
);
