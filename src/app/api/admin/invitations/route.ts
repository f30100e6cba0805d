import { z } from 'zod';
import { invitationSchema, newInvitationSchema } from '@/contracts/accounts';
import { route } from '@/server/api/route';
import { createInvitation, listInvitations } from '@/server/platform/auth/invitations';
import { linkTo } from '@/server/platform/http/addresses';

export const GET = route(
  {
    summary: 'List open invitations',
    access: 'admin',
    reply: z.object({ invitations: z.array(invitationSchema.omit({ url: true })) }),
  },
  async () => ({ invitations: await listInvitations() }),
);

export const POST = route(
  {
    summary: 'Make a link that lets one person sign up',
    access: 'admin',
    body: newInvitationSchema,
    reply: invitationSchema,
  },
  async ({ request, body }) => {
    const { token, ...invitation } = await createInvitation(body);
    return { ...invitation, url: linkTo(`/join/${token}`, request) };
  },
);
