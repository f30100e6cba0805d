import { joinReplySchema, joinSchema } from '@/contracts/dates';
import { joinDate } from '@/server/dates/joining';
import { route } from '@/server/http/route';

export const POST = route(
  { summary: 'Join a book date, as a guest or a reader', access: 'anyone', body: joinSchema, reply: joinReplySchema },
  ({ param, body, reader, request }) =>
    joinDate({ code: param('code'), name: body.name, joinId: body.joinId, reader, request }),
);
