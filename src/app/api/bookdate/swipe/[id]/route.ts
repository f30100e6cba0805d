import { decisionSchema, swipeReplySchema } from '@/contracts/deck';
import { changeDecision } from '@/server/deck/undo';
import { route } from '@/server/http/route';

export const PATCH = route(
  { summary: 'Change a past decision', access: 'reader', body: decisionSchema, reply: swipeReplySchema },
  ({ reader, body, param }) => changeDecision(reader.id, param('id'), body),
);
