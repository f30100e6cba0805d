import { z } from 'zod';
import { apiTokenSchema, nameSchema } from '@/contracts/accounts';
import { route } from '@/server/api/route';
import { createApiToken, listApiTokens } from '@/server/platform/auth/api-tokens';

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
