import { undoReplySchema, undoRequestSchema } from '@/contracts/deck';
import { undoSwipe } from '@/server/deck/undo';
import { route } from '@/server/http/route';

export const POST = route(
  { summary: 'Undo a swipe, by default the latest', access: 'reader', body: undoRequestSchema, reply: undoReplySchema },
  ({ reader, body }) => undoSwipe(reader.id, body),
);
