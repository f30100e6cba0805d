import { z } from 'zod';
import { newReaderSchema, readerSchema } from '@/contracts/accounts';
import { createReaderWithToken } from '@/server/auth/api-tokens';
import { route } from '@/server/http/route';

export const POST = route(
  {
    summary: 'Add a reader, with a token',
    access: 'admin',
    body: newReaderSchema,
    reply: z.object({ reader: readerSchema.omit({ isAdmin: true }), token: z.string() }),
  },
  ({ body }) => createReaderWithToken(body.name),
);
