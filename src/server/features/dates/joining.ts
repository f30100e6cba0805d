import type { Reader } from '@/contracts/accounts';
import { MOST_MEMBERS } from '@/contracts/date-terms';
import type { DateInvitation } from '@/contracts/dates';
import { Refusal } from '@/contracts/errors';
import { hashToken, newToken } from '@/server/platform/auth/tokens';
import { db } from '@/server/platform/db/client';
import { clientAddress } from '@/server/platform/http/addresses';
import { limitAttempts } from '@/server/platform/http/rate-limits';
import { changeDate } from './change';
import { keepDealt } from './dealing';
import { findRoom, type Room } from './room';
import { findSeat, guestCookie, guestTokensIn, unknownDate } from './seats';

/** A full date may join from one Wi-Fi, and some will need a second try. */
const JOINS = { max: 2 * MOST_MEMBERS, minutes: 10 };
const WRONG_CODES = { max: 20, minutes: 10 };

async function findByCode(code: string): Promise<Room | undefined> {
  const date = await db().bookDate.findUnique({ where: { code }, select: { id: true } });
  return date ? findRoom(date.id) : undefined;
}

function joinRefusal({ isClosed, allowJoining, members }: Room): Refusal | null {
  if (isClosed) return new Refusal(409, 'date_closed', 'This book date has closed. Ask the host for the next one.');
  if (!allowJoining) return new Refusal(403, 'date_locked', 'The host is not letting more people join just now.');
  if (members.length < MOST_MEMBERS) return null;
  return new Refusal(409, 'date_full', `This book date is full: it holds ${MOST_MEMBERS} members.`);
}

export async function readInvitation(code: string): Promise<DateInvitation | undefined> {
  const room = await findByCode(code);
  if (!room) return undefined;
  const hostName = room.members.find(({ readerId }) => readerId === room.hostId)?.name ?? 'The host';
  const refusal = joinRefusal(room)?.message ?? null;
  return { code, name: room.name, hostName, memberCount: room.members.length, refusal };
}

/** A second Sam becomes "Sam 2" rather than being sent back to the form. */
function freeName({ members }: Room, name: string): string {
  const taken = new Set(members.map((member) => member.name.toLowerCase()));
  let candidate = name;
  for (let number = 2; taken.has(candidate.toLowerCase()); number++) candidate = `${name} ${number}`;
  return candidate;
}

/** The token of a guest who is joining again under the same name, which `freeName` may have numbered. */
async function tokenOfReturningGuest(room: Room, name: string, headers: Headers): Promise<string | undefined> {
  const seat = await findSeat(room.code, null, headers);
  const guest = seat && (await db().dateMember.findUnique({ where: { id: seat.memberId } }));
  if (!guest || (guest.name !== name && guest.name.replace(/ \d+$/, '') !== name)) return undefined;
  return guestTokensIn(headers).find((token) => hashToken(token) === guest.tokenHash);
}

async function addMember(dateId: string, seat: { name: string; readerId?: string; tokenHash?: string }): Promise<void> {
  const room = await changeDate(dateId, async (before) => {
    if (before.members.some(({ readerId }) => readerId === seat.readerId)) return;
    if (seat.tokenHash && (await db().dateMember.count({ where: { dateId, tokenHash: seat.tokenHash } })) > 0) return;
    const refusal = joinRefusal(before);
    if (refusal) throw refusal;
    await db().dateMember.create({ data: { ...seat, dateId, name: freeName(before, seat.name) } });
  });
  await keepDealt(room);
}

interface Arrival {
  code: string;
  name: string | undefined;
  joinId: string | undefined;
  reader: Reader | null;
  request: Request;
}

/** Answers a guest with their token, and the same as a cookie. A reader joins as themselves. */
export async function joinDate({ code, name, joinId, reader, request }: Arrival): Promise<Response> {
  const room = await findByCode(code);
  const address = clientAddress(request);
  await limitAttempts(
    room ? { key: `join:${room.id}:${address}`, ...JOINS } : { key: `join:${address}`, ...WRONG_CODES },
  );
  if (!room) throw unknownDate();
  if (reader) {
    await addMember(room.id, { name: reader.name, readerId: reader.id });
    return Response.json({ token: null });
  }

  if (!name) throw new Refusal(400, 'invalid_input', 'Check name: give a name.');
  const held = await tokenOfReturningGuest(room, name, request.headers);
  // Only a token's hash is kept, so one whose reply was lost has to be made again from the guest's secret.
  const token = held ?? (joinId ? hashToken(`${room.id} ${joinId}`) : newToken());
  if (!held) await addMember(room.id, { name, tokenHash: hashToken(token) });
  return Response.json({ token }, { headers: { 'set-cookie': guestCookie(room.clubId, token) } });
}
