import { guestPolicySchema } from '@/contracts/dates';
import { route } from '@/server/api/route';
import { guestPolicy } from '@/server/features/clubs/guest-accounts';

export const GET = route(
  { summary: 'Whether guests of book dates may become readers', access: 'admin', reply: guestPolicySchema },
  () => guestPolicy.get(),
);

export const PUT = route(
  {
    summary: 'Let guests of book dates become readers, or stop them',
    access: 'admin',
    body: guestPolicySchema,
    reply: guestPolicySchema,
  },
  ({ body }) => guestPolicy.set(body).then(() => body),
);
