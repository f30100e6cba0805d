import { changedSchema } from '@/contracts/dates';
import { removeMember } from '@/server/dates/members';
import { toChanged } from '@/server/dates/present';
import { route } from '@/server/http/route';

export const DELETE = route(
  { summary: 'Leave a book date or, as its host, remove a member', access: 'member', reply: changedSchema },
  async ({ seat, param }) => toChanged(await removeMember(seat, param('id'))),
);
