import { z } from 'zod';
import { passwordSchema } from '@/contracts/accounts';
import { route } from '@/server/api/route';
import { setReaderPassword } from '@/server/features/readers/manage';

export const PUT = route(
  {
    summary: "Set a reader's password, sign them out, and revoke their API tokens",
    access: 'admin',
    body: z.object({ password: passwordSchema }),
  },
  ({ param, body }) => setReaderPassword(param('id'), body.password),
);
