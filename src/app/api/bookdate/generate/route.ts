import { deckSchema } from '@/contracts/deck';
import { dealNewRound } from '@/server/deck/load-deck';
import { route } from '@/server/http/route';

export const POST = route({ summary: 'Deal a new round', access: 'reader', reply: deckSchema }, ({ reader }) =>
  dealNewRound(reader.id),
);
