import { route } from '@/server/api/route';
import { removeClubMember } from '@/server/features/dates/members';

export const DELETE = route(
  { summary: 'Leave a club or, as its host, remove a member', access: 'clubMember' },
  ({ membership, param }) => removeClubMember(membership, param('id')),
);
