import { joinReplySchema, joinSchema } from '@/contracts/dates';
import { route } from '@/server/api/route';
import { joinDate } from '@/server/features/dates/joining';

export const POST = route(
  { summary: 'Join a book date, as a guest or a reader', access: 'anyone', body: joinSchema, reply: joinReplySchema },
  ({ param, body, reader, request }) =>
    joinDate({ code: param('code'), name: body.name, joinId: body.joinId, reader, request }),
);
