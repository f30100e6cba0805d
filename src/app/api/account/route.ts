import { z } from 'zod';
import { readerSchema } from '@/contracts/accounts';
import { deleteReader } from '@/server/auth/readers';
import { route } from '@/server/http/route';

export const GET = route(
  { summary: 'Who is signed in', access: 'reader', reply: z.object({ reader: readerSchema }) },
  async ({ reader }) => ({ reader }),
);

export const DELETE = route({ summary: 'Delete the account and all its data', access: 'reader' }, ({ reader }) =>
  deleteReader(reader.id),
);
