import { route } from '@/server/api/route';
import { revokeInvitation } from '@/server/platform/auth/invitations';

export const DELETE = route({ summary: 'Withdraw an invitation', access: 'admin' }, ({ param }) =>
  revokeInvitation(param('id')),
);
