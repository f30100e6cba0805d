import { changePasswordSchema } from '@/contracts/accounts';
import { route } from '@/server/api/route';
import { changePassword } from '@/server/platform/auth/passwords';
import { openSession } from '@/server/platform/auth/sessions';

export const PUT = route(
  { summary: 'Change the password, and sign out of other browsers', access: 'reader', body: changePasswordSchema },
  async ({ reader, body }) => {
    await changePassword(reader, body);
    return openSession({ name: reader.name, password: body.password });
  },
);
