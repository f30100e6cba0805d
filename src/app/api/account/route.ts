import { z } from 'zod';
import { deleteAccountSchema, readerSchema } from '@/contracts/accounts';
import { route } from '@/server/api/route';
import { removeReader } from '@/server/features/readers/manage';
import { confirmPassword } from '@/server/platform/auth/passwords';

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
