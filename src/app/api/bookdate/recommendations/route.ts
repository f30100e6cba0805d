import { deckSchema } from '@/contracts/deck';
import { loadDeck } from '@/server/deck/load-deck';
import { route } from '@/server/http/route';

export const GET = route(
  { summary: 'The deck; deals a round when no card is left', access: 'reader', reply: deckSchema },
  ({ reader }) => loadDeck(reader.id),
);
