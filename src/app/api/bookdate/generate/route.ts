import { deckSchema } from '@/contracts/deck';
import { route } from '@/server/api/route';
import { dealNewRound } from '@/server/features/deck/load-deck';

export const POST = route({ summary: 'Deal a new round', access: 'reader', reply: deckSchema }, ({ reader }) =>
  dealNewRound(reader.id),
);
