import { undoReplySchema, undoRequestSchema } from '@/contracts/deck';
import { route } from '@/server/api/route';
import { undoSwipe } from '@/server/features/deck/undo';

export const POST = route(
  { summary: 'Undo a swipe, by default the latest', access: 'reader', body: undoRequestSchema, reply: undoReplySchema },
  ({ reader, body }) => undoSwipe(reader.id, body),
);
