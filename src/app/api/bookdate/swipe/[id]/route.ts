import { deckDecisionSchema, swipeReplySchema } from '@/contracts/deck';
import { route } from '@/server/api/route';
import { changeDecision } from '@/server/features/deck/change-decision';

export const PATCH = route(
  { summary: 'Change a past decision', access: 'reader', body: deckDecisionSchema, reply: swipeReplySchema },
  ({ reader, body, param }) => changeDecision(reader.id, param('id'), body),
);
