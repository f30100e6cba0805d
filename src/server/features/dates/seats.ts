/** Who a caller is in a club, and in one of its dates. A guest is no reader: their token opens nothing else. */
import type { Reader } from '@/contracts/accounts';
import { MEMBER_HEADER } from '@/contracts/date-terms';
import { Refusal } from '@/contracts/errors';
import type { Caller } from '@/server/platform/auth/identify';
import { bearerToken, hashToken } from '@/server/platform/auth/tokens';
import { environment } from '@/server/platform/config/environment';
import { db } from '@/server/platform/db/client';
import { sql } from '@/server/platform/db/prisma';
import { limitReader } from '@/server/platform/http/rate-limits';

const COOKIE_PREFIX = 'bookdate-guest-';
const COOKIE_SECONDS = 400 * 24 * 60 * 60;

export interface Membership {
  clubId: string;
  clubMemberId: string;
  name: string;
  readerId: string | null;
  isHost: boolean;
}

export interface Seat extends Membership {
  dateId: string;
  code: string;
  memberId: string;
}

export function unknownDate(): Refusal {
  return new Refusal(404, 'unknown_date', 'There is no such book date. It may have expired, or the link may be wrong.');
}

export function unknownClub(): Refusal {
  return new Refusal(404, 'unknown_club', 'There is no such club, or you are not in it.');
}

export function unknownMember(): Refusal {
  return new Refusal(404, 'unknown_member', 'That member has left.');
}

export function guestCookiesIn(headers: Headers): string[] {
  const cookies = (headers.get('cookie') ?? '').split(/;\s*/).filter((cookie) => cookie.startsWith(COOKIE_PREFIX));
  return cookies.map((cookie) => cookie.slice(cookie.indexOf('=') + 1));
}

export function guestTokensIn(headers: Headers): string[] {
  const bearer = bearerToken(headers);
  return bearer ? [bearer] : guestCookiesIn(headers);
}

/** One for each club. */
export function guestCookie(clubId: string, token: string): string {
  const secure = environment().publicUrl?.startsWith('https:') ? '; Secure' : '';
  const name = COOKIE_PREFIX + hashToken(clubId).slice(0, 12);
  return `${name}=${token}; Path=/; Max-Age=${COOKIE_SECONDS}; HttpOnly; SameSite=Lax${secure}`;
}

const MEMBERSHIP = sql`clubs.id AS "clubId", member.id AS "clubMemberId", member.name, reader_id AS "readerId",
  coalesce(reader_id = host_id, false) AS "isHost"`;

/** A reader's own place comes before a guest's that their browser holds. */
function heldBy(reader: Reader | null, headers: Headers): ReturnType<typeof sql> {
  return sql`expires_at > now()
    AND (reader_id = ${reader?.id ?? null} OR token_hash = ANY(${guestTokensIn(headers).map(hashToken)}))
    ORDER BY reader_id NULLS LAST LIMIT 1`;
}

export async function findMembership(
  code: string,
  reader: Reader | null,
  headers: Headers,
): Promise<Membership | undefined> {
  const [membership] = await db().$queryRaw<Membership[]>`
    SELECT ${MEMBERSHIP} FROM clubs JOIN club_members member ON club_id = clubs.id
    WHERE code = ${code} AND NOT is_former AND ${heldBy(reader, headers)}`;
  return membership;
}

export async function findSeat(code: string, reader: Reader | null, headers: Headers): Promise<Seat | undefined> {
  const [seat] = await db().$queryRaw<Seat[]>`
    SELECT ${MEMBERSHIP}, date_id AS "dateId", dates.code, seat.id AS "memberId"
    FROM dates JOIN clubs ON clubs.id = dates.club_id JOIN date_members seat ON date_id = dates.id
      JOIN club_members member ON member.id = club_member_id
    WHERE dates.code = ${code} AND ${heldBy(reader, headers)}`;
  return seat;
}

async function isSeated(id: string, code: string): Promise<boolean> {
  return (await db().dateMember.count({ where: { id, date: { code, club: { expiresAt: { gt: new Date() } } } } })) > 0;
}

async function hasCredentials({ reader, isAdmin }: Caller, headers: Headers): Promise<boolean> {
  const where = { tokenHash: { in: guestTokensIn(headers).map(hashToken) } };
  return Boolean(reader) || isAdmin || (await db().clubMember.count({ where })) > 0;
}

/** The caller's seat in a date. To anyone else with credentials, the date does not exist. */
export async function requireSeat(code: string, caller: Caller, headers: Headers): Promise<Seat> {
  const seat = await findSeat(code, caller.reader, headers);
  const named = headers.get(MEMBER_HEADER);
  // A seat that has gone is not worth waiting for, and is refused below.
  if (named && named !== seat?.memberId && (seat || (await isSeated(named, code)))) {
    throw new Refusal(401, 'other_member', 'Whoever opened this page is no longer signed in here. Reload it.');
  }
  if (seat && !caller.reader) limitReader(seat.clubMemberId);
  if (seat) return seat;
  if (await hasCredentials(caller, headers)) throw unknownDate();
  throw new Refusal(401, 'signed_out', 'Join this book date, or sign in, to continue.');
}

/** The same, for a club. */
export async function requireMembership(code: string, caller: Caller, headers: Headers): Promise<Membership> {
  const membership = await findMembership(code, caller.reader, headers);
  if (membership && !caller.reader) limitReader(membership.clubMemberId);
  if (membership) return membership;
  if (await hasCredentials(caller, headers)) throw unknownClub();
  throw new Refusal(401, 'signed_out', 'Join one of this club’s dates, or sign in, to continue.');
}

export function hostOnly(): Refusal {
  return new Refusal(403, 'host_only', 'Only the host can do that.');
}
