import { z } from 'zod';
import { readerSchema, signInSchema } from '@/contracts/accounts';
import { signIn } from '@/server/auth/sessions';
import { route } from '@/server/http/route';

export const POST = route(
  { summary: 'Sign in', access: 'anyone', body: signInSchema, reply: z.object({ reader: readerSchema }) },
  ({ body, request }) => signIn(body, request),
);
