import { revokeInvitation } from '@/server/auth/invitations';
import { route } from '@/server/http/route';

export const DELETE = route({ summary: 'Withdraw an invitation', access: 'admin' }, ({ param }) =>
  revokeInvitation(param('id')),
);
