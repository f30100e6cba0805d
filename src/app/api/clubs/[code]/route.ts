import { clubChangeSchema, clubSchema } from '@/contracts/clubs';
import { route } from '@/server/api/route';
import { changeTerms, deleteClub, readClub } from '@/server/features/clubs/club';

export const GET = route({ summary: 'Read a club', access: 'clubMember', reply: clubSchema }, ({ membership }) =>
  readClub(membership),
);

export const PATCH = route(
  { summary: "Change a club's name and rules, as its host", access: 'clubHost', body: clubChangeSchema },
  ({ membership, body }) => changeTerms(membership, body),
);

export const DELETE = route(
  { summary: 'Delete a club and its dates, as its host', access: 'clubHost' },
  ({ membership }) => deleteClub(membership),
);
