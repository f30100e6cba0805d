import { changedSchema, dateChangeSchema, dateStateSchema } from '@/contracts/dates';
import { route } from '@/server/api/route';
import { changeSettings, deleteDate } from '@/server/features/dates/hosting';
import { toChanged, toDateState } from '@/server/features/dates/present';
import { openRoom } from '@/server/features/dates/reading';

export const GET = route({ summary: 'Read a book date', access: 'member', reply: dateStateSchema }, async ({ seat }) =>
  toDateState(await openRoom(seat), seat.memberId),
);

export const PATCH = route(
  {
    summary: 'Change, close or reopen a book date, as its host',
    access: 'host',
    body: dateChangeSchema,
    reply: changedSchema,
  },
  async ({ seat, body }) => toChanged(await changeSettings(seat, body)),
);

export const DELETE = route({ summary: 'Delete a book date, as its host', access: 'host' }, ({ seat }) =>
  deleteDate(seat),
);
