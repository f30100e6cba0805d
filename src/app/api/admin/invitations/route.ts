import { z } from 'zod';
import { invitationSchema } from '@/contracts/accounts';
import { createInvitation, listInvitations } from '@/server/auth/invitations';
import { linkTo } from '@/server/http/addresses';
import { route } from '@/server/http/route';

export const GET = route(
  {
    summary: 'List open invitations',
    access: 'admin',
    reply: z.object({ invitations: z.array(invitationSchema.omit({ url: true })) }),
  },
  async () => ({ invitations: await listInvitations() }),
);

export const POST = route(
  { summary: 'Make a link that lets one person sign up', access: 'admin', reply: invitationSchema },
  async ({ request }) => {
    const { token, ...invitation } = await createInvitation();
    return { ...invitation, url: linkTo(`/join/${token}`, request) };
  },
);
