import { z } from 'zod';
import { readerSchema } from '@/contracts/accounts';
import { guestAccountSchema } from '@/contracts/dates';
import { becomeReader } from '@/server/dates/guest-accounts';
import { route } from '@/server/http/route';

export const POST = route(
  {
    summary: 'Become a reader, as a guest of a book date',
    access: 'member',
    body: guestAccountSchema,
    reply: z.object({ reader: readerSchema }),
  },
  ({ seat, body }) => becomeReader(seat, body),
);
