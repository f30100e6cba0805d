import { z } from 'zod';
import { readerSchema, signInSchema } from '@/contracts/accounts';
import { route } from '@/server/api/route';
import { signIn } from '@/server/platform/auth/sessions';

export const POST = route(
  { summary: 'Sign in', access: 'anyone', body: signInSchema, reply: z.object({ reader: readerSchema }) },
  ({ body, request }) => signIn(body, request),
);
