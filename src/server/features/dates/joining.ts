import type { Reader } from '@/contracts/accounts';
import { MOST_MEMBERS } from '@/contracts/date-terms';
import type { DateInvitation } from '@/contracts/dates';
import { Refusal } from '@/contracts/errors';
import { hashToken, newToken } from '@/server/platform/auth/tokens';
import { db } from '@/server/platform/db/client';
import { clientAddress } from '@/server/platform/http/addresses';
import { limitAttempts } from '@/server/platform/http/rate-limits';
import { changeClub } from './change';
import { keepDealt } from './dealing';
import { findRoom, readRoom, type Room } from './room';
import { guestCookie, guestTokensIn, unknownDate } from './seats';

/** A full date may join from one Wi-Fi, and some will need a second try. */
const JOINS = { max: 2 * MOST_MEMBERS, minutes: 10 };
const WRONG_CODES = { max: 20, minutes: 10 };

type Identity = { readerId: string } | { tokenHash: string };

async function findByCode(code: string): Promise<Room | undefined> {
  const date = await db().bookDate.findUnique({ where: { code }, select: { id: true } });
  return date ? findRoom(date.id) : undefined;
}

const dateFull = (): Refusal =>
  new Refusal(409, 'date_full', `This book date is full: it holds ${MOST_MEMBERS} members.`);

function joinRefusal({ isClosed, allowJoining, members }: Room): Refusal | null {
  if (isClosed) return new Refusal(409, 'date_closed', 'This book date has closed. Ask the host for the next one.');
  if (!allowJoining) return new Refusal(403, 'date_locked', 'The host is not letting more people join just now.');
  return members.length < MOST_MEMBERS ? null : dateFull();
}

export async function readInvitation(code: string): Promise<(DateInvitation & { clubCode: string }) | undefined> {
  const room = await findByCode(code);
  if (!room) return undefined;
  const { name, clubCode, customPrompt, members, isClosed } = room;
  const hostName = members.find(({ readerId }) => readerId === room.hostId)?.name ?? 'The host';
  return {
    code,
    clubCode,
    name,
    customPrompt,
    hostName,
    memberCount: members.length,
    isClosed,
    refusal: joinRefusal(room)?.message ?? null,
  };
}

/** A second Sam becomes "Sam 2" rather than being sent back to the form. */
function freeName(members: { name: string }[], name: string): string {
  const taken = new Set(members.map((member) => member.name.toLowerCase()));
  let candidate = name;
  for (let number = 2; taken.has(candidate.toLowerCase()); number++) candidate = `${name} ${number}`;
  return candidate;
}

/** The token of a guest who is in the club already, and may be joining from a second tab. */
async function tokenHeldFor(
  clubId: string,
  { name, joinId, request: { headers } }: Arrival,
): Promise<string | undefined> {
  const tokens = guestTokensIn(headers);
  const guest = await db().clubMember.findFirst({ where: { clubId, tokenHash: { in: tokens.map(hashToken) } } });
  // The page always sends a joinId. A program that sends another name and none is seating someone else.
  const isSamePerson = Boolean(joinId) || !name || [guest?.name, guest?.name.replace(/ \d+$/, '')].includes(name);
  return tokens.find((token) => isSamePerson && hashToken(token) === guest?.tokenHash);
}

async function addMember({ id: dateId, clubId }: Room, who: Identity, name: string): Promise<void> {
  const isSeated = async (): Promise<boolean> =>
    (await db().dateMember.count({ where: { dateId, clubMember: who } })) > 0;
  if (await isSeated()) return;
  await changeClub(clubId, async () => {
    if (await isSeated()) return;
    const refusal = joinRefusal(await readRoom(dateId));
    if (refusal) throw refusal;
    const known = await db().clubMember.findFirst({ where: { clubId, ...who } });
    const others = await db().clubMember.findMany({ where: { clubId, isFormer: false, id: { not: known?.id } } });
    if (others.length >= MOST_MEMBERS) throw dateFull();
    const seats = { create: { dateId } };
    if (known) await db().clubMember.update({ where: { id: known.id }, data: { isFormer: false, seats } });
    else await db().clubMember.create({ data: { ...who, clubId, name: freeName(others, name), seats } });
  });
  await keepDealt(await readRoom(dateId));
}

interface Arrival {
  code: string;
  name: string | undefined;
  joinId: string | undefined;
  reader: Reader | null;
  request: Request;
}

/** Answers a guest with their token, and the same as a cookie. A reader joins as themselves. */
export async function joinDate(arrival: Arrival): Promise<Response> {
  const { code, name = '', joinId, reader, request } = arrival;
  const room = await findByCode(code);
  const address = clientAddress(request);
  await limitAttempts(
    room ? { key: `join:${room.id}:${address}`, ...JOINS } : { key: `join:${address}`, ...WRONG_CODES },
  );
  if (!room) throw unknownDate();
  if (reader) {
    await addMember(room, { readerId: reader.id }, reader.name);
    return Response.json({ token: null });
  }

  const held = await tokenHeldFor(room.clubId, arrival);
  if (!name && !held) throw new Refusal(400, 'invalid_input', 'Check name: give a name.');
  // Only a token's hash is kept, so one whose reply was lost has to be made again from the guest's secret.
  const token = held ?? (joinId ? hashToken(`${room.id} ${joinId}`) : newToken());
  await addMember(room, { tokenHash: hashToken(token) }, name);
  return Response.json({ token }, { headers: { 'set-cookie': guestCookie(room.clubId, token) } });
}
