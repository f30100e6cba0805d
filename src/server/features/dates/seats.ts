/** Who a caller is in one date. A guest is no reader: their token is looked at here and nowhere else. */
import type { Reader } from '@/contracts/accounts';
import { MEMBER_HEADER } from '@/contracts/date-terms';
import { Refusal } from '@/contracts/errors';
import type { Caller } from '@/server/platform/auth/identify';
import { bearerToken, hashToken } from '@/server/platform/auth/tokens';
import { environment } from '@/server/platform/config/environment';
import { db } from '@/server/platform/db/client';
import { limitReader } from '@/server/platform/http/rate-limits';

const COOKIE_PREFIX = 'bookdate-guest-';
const COOKIE_SECONDS = 400 * 24 * 60 * 60;

export interface Seat {
  dateId: string;
  code: string;
  memberId: string;
  readerId: string | null;
  isHost: boolean;
}

export function unknownDate(): Refusal {
  return new Refusal(404, 'unknown_date', 'There is no such book date. It may have expired, or the link may be wrong.');
}

export function guestTokensIn(headers: Headers): string[] {
  const bearer = bearerToken(headers);
  if (bearer) return [bearer];
  const cookies = (headers.get('cookie') ?? '').split(/;\s*/).filter((cookie) => cookie.startsWith(COOKIE_PREFIX));
  return cookies.map((cookie) => cookie.slice(cookie.indexOf('=') + 1));
}

/** One for each club, since the host carries a guest's seat, and so their token, on to its next date. */
export function guestCookie(clubId: string, token: string): string {
  const secure = environment().publicUrl?.startsWith('https:') ? '; Secure' : '';
  const name = COOKIE_PREFIX + hashToken(clubId).slice(0, 12);
  return `${name}=${token}; Path=/; Max-Age=${COOKIE_SECONDS}; HttpOnly; SameSite=Lax${secure}`;
}

export async function findSeat(code: string, reader: Reader | null, headers: Headers): Promise<Seat | undefined> {
  const [seat] = await db().$queryRaw<Seat[]>`
    SELECT date_id AS "dateId", code, date_members.id AS "memberId", reader_id AS "readerId",
      coalesce(reader_id = host_id, false) AS "isHost"
    FROM date_members JOIN dates ON dates.id = date_id
    WHERE code = ${code} AND expires_at > now()
      AND (reader_id = ${reader?.id ?? null} OR token_hash = ANY(${guestTokensIn(headers).map(hashToken)}))
    ORDER BY reader_id NULLS LAST LIMIT 1`;
  return seat;
}

async function isSeated(id: string, code: string): Promise<boolean> {
  return (await db().dateMember.count({ where: { id, date: { code, expiresAt: { gt: new Date() } } } })) > 0;
}

/** The caller's seat in a date. To anyone else with credentials, the date does not exist. */
export async function requireSeat(code: string, { reader, isAdmin }: Caller, headers: Headers): Promise<Seat> {
  const seat = await findSeat(code, reader, headers);
  const named = headers.get(MEMBER_HEADER);
  // A seat that has gone is not worth waiting for, and is refused below.
  if (named && named !== seat?.memberId && (seat || (await isSeated(named, code)))) {
    throw new Refusal(401, 'other_member', 'Whoever opened this page is no longer signed in here. Reload it.');
  }
  if (seat && !reader) limitReader(seat.memberId);
  if (seat) return seat;
  const where = { tokenHash: { in: guestTokensIn(headers).map(hashToken) } };
  if (reader || isAdmin || (await db().dateMember.count({ where })) > 0) throw unknownDate();
  throw new Refusal(401, 'signed_out', 'Join this book date, or sign in, to continue.');
}

export function hostOnly(): Refusal {
  return new Refusal(403, 'host_only', 'Only the host can do that.');
}

export async function requireHost(code: string, caller: Caller, headers: Headers): Promise<Seat> {
  const seat = await requireSeat(code, caller, headers);
  if (!seat.isHost) throw hostOnly();
  return seat;
}
