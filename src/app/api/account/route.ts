import { z } from 'zod';
import { deleteAccountSchema, readerSchema } from '@/contracts/accounts';
import { confirmPassword } from '@/server/auth/passwords';
import { route } from '@/server/http/route';
import { removeReader } from '@/server/readers/manage';

export const GET = route(
  { summary: 'Who is signed in', access: 'reader', reply: z.object({ reader: readerSchema }) },
  async ({ reader }) => ({ reader }),
);

export const DELETE = route(
  { summary: 'Delete the account and all its data', access: 'reader', body: deleteAccountSchema },
  async ({ reader, body }) => {
    await confirmPassword(reader.id, body.password);
    await removeReader(reader.id);
  },
);
