import { changedSchema, dateChangeSchema, dateStateSchema } from '@/contracts/dates';
import { changeSettings, deleteDate } from '@/server/dates/hosting';
import { toChanged, toDateState } from '@/server/dates/present';
import { openRoom } from '@/server/dates/reading';
import { requireHost, requireSeat } from '@/server/dates/seats';
import { route } from '@/server/http/route';

export const GET = route({ summary: 'Read a book date', access: 'member', reply: dateStateSchema }, async (call) => {
  const seat = await requireSeat(call);
  return toDateState(await openRoom(seat), seat.memberId);
});

export const PATCH = route(
  {
    summary: 'Change, close or reopen a book date, as its host',
    access: 'member',
    body: dateChangeSchema,
    reply: changedSchema,
  },
  async (call) => toChanged(await changeSettings(await requireHost(call), call.body)),
);

export const DELETE = route({ summary: 'Delete a book date, as its host', access: 'member' }, async (call) =>
  deleteDate(await requireHost(call)),
);
