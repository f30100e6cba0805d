import { z } from 'zod';
import { newReaderSchema, readerSchema } from '@/contracts/accounts';
import { managedReaderSchema } from '@/contracts/readers';
import { route } from '@/server/api/route';
import { listReaders } from '@/server/features/readers/manage';
import { createReaderWithToken } from '@/server/platform/auth/api-tokens';

export const GET = route(
  { summary: 'List the readers', access: 'admin', reply: z.object({ readers: z.array(managedReaderSchema) }) },
  async () => ({ readers: await listReaders() }),
);

export const POST = route(
  {
    summary: 'Add a reader, with a token',
    access: 'admin',
    body: newReaderSchema,
    reply: z.object({ reader: readerSchema.omit({ isAdmin: true }), token: z.string() }),
  },
  ({ body }) => createReaderWithToken(body.name),
);
