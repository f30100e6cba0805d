import { z } from 'zod';
import { readerSchema, signUpSchema } from '@/contracts/accounts';
import { signUp } from '@/server/auth/sign-up';
import { route } from '@/server/http/route';

export const POST = route(
  {
    summary: 'Make the first account, or one by invitation',
    access: 'anyone',
    body: signUpSchema,
    reply: z.object({ reader: readerSchema }),
  },
  ({ body }) => signUp(body),
);
