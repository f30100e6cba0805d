import { changePasswordSchema } from '@/contracts/accounts';
import { changePassword } from '@/server/auth/passwords';
import { openSession } from '@/server/auth/sessions';
import { route } from '@/server/http/route';

export const PUT = route(
  { summary: 'Change the password, and sign out of other browsers', access: 'reader', body: changePasswordSchema },
  async ({ reader, body }) => {
    await changePassword(reader, body);
    return openSession({ name: reader.name, password: body.password });
  },
);
