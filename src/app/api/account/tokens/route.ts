import { z } from 'zod';
import { apiTokenSchema, nameSchema } from '@/contracts/accounts';
import { createApiToken, listApiTokens } from '@/server/auth/api-tokens';
import { route } from '@/server/http/route';

export const GET = route(
  { summary: 'List your API tokens', access: 'reader', reply: z.object({ tokens: z.array(apiTokenSchema) }) },
  async ({ reader }) => ({ tokens: await listApiTokens(reader.id) }),
);

export const POST = route(
  {
    summary: 'Make an API token',
    access: 'reader',
    body: z.object({ name: nameSchema }),
    reply: apiTokenSchema.extend({ token: z.string() }),
  },
  ({ reader, body }) => createApiToken(reader.id, body.name),
);
