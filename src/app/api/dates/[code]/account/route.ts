import { z } from 'zod';
import { readerSchema } from '@/contracts/accounts';
import { guestAccountSchema } from '@/contracts/dates';
import { route } from '@/server/api/route';
import { becomeReader } from '@/server/features/clubs/guest-accounts';

export const POST = route(
  {
    summary: 'Become a reader, as a guest of a book date',
    access: 'member',
    body: guestAccountSchema,
    reply: z.object({ reader: readerSchema }),
  },
  ({ seat, body }) => becomeReader(seat, body),
);
