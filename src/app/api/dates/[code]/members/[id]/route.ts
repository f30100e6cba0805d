import { changedSchema } from '@/contracts/dates';
import { route } from '@/server/api/route';
import { removeMember } from '@/server/features/dates/members';
import { toChanged } from '@/server/features/dates/present';

export const DELETE = route(
  { summary: 'Leave a book date or, as its host, remove a member', access: 'member', reply: changedSchema },
  async ({ seat, param }) => toChanged(await removeMember(seat, param('id'))),
);
