import { z } from 'zod';
import { readerSchema, signUpSchema } from '@/contracts/accounts';
import { route } from '@/server/api/route';
import { signUp } from '@/server/platform/auth/sign-up';

export const POST = route(
  {
    summary: 'Make the first account, or one by invitation',
    access: 'anyone',
    body: signUpSchema,
    reply: z.object({ reader: readerSchema }),
  },
  ({ body }) => signUp(body),
);
