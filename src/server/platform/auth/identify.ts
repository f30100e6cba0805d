import { LRUCache } from 'lru-cache';
import type { Reader } from '@/contracts/accounts';
import { environment } from '@/server/platform/config/environment';
import { processCache } from '@/server/platform/config/per-process';
import { db } from '@/server/platform/db/client';
import { auth, SESSION } from './better-auth';
import { bearerToken, hashToken } from './tokens';

const MOST_VERIFIED_COOKIES = 5000;

/** Session ids by the hash of a cookie header that better-auth has checked. The session itself is read each time. */
const verifiedCookies = (): LRUCache<string, string> =>
  processCache('verified-cookies', () => new LRUCache({ max: MOST_VERIFIED_COOKIES }));

export interface Caller {
  reader: Reader | null;
  /** An admin, or the admin token, which is no reader. */
  isAdmin: boolean;
  /** A renewed session cookie, to send back. */
  cookies: string[];
}

const callerFor = (reader: Reader | undefined, cookies: string[] = []): Caller => ({
  reader: reader ?? null,
  isAdmin: reader?.isAdmin ?? false,
  cookies,
});

/** Who sent these headers. `renew` extends a session in use, where a cookie can be set. */
export async function identify(headers: Headers, { renew = false }: { renew?: boolean } = {}): Promise<Caller> {
  const token = bearerToken(headers);
  if (token) return identifyToken(hashToken(token));
  const cookie = headers.get('cookie');
  if (!cookie) return callerFor(undefined);

  const key = hashToken(cookie);
  const known = await readerOfSession(verifiedCookies().get(key));
  if (known) return callerFor(known);

  const { api } = await auth();
  const found = await api.getSession({ headers, query: { disableRefresh: !renew }, returnHeaders: true });
  const { user, session } = found.response ?? {};
  if (session) verifiedCookies().set(key, session.id);
  return callerFor(user && { id: user.id, name: user.name, isAdmin: user.isAdmin }, found.headers.getSetCookie());
}

/** The reader of a session that still stands and is not due for renewal. */
async function readerOfSession(sessionId: string | undefined): Promise<Reader | undefined> {
  if (!sessionId) return undefined;
  const freshUntil = new Date(Date.now() + (SESSION.expiresIn - SESSION.updateAge) * 1000);
  const [reader] = await db().$queryRaw<Reader[]>`
    SELECT readers.id, readers.name, is_admin AS "isAdmin"
    FROM sessions JOIN readers ON readers.id = user_id WHERE sessions.id = ${sessionId} AND expires_at > ${freshUntil}`;
  return reader;
}

async function identifyToken(tokenHash: string): Promise<Caller> {
  const { adminToken } = environment();
  if (adminToken && hashToken(adminToken) === tokenHash) return { reader: null, isAdmin: true, cookies: [] };
  const [reader] = await db().$queryRaw<Reader[]>`
    SELECT readers.id, readers.name, is_admin AS "isAdmin"
    FROM api_tokens JOIN readers ON readers.id = reader_id WHERE token_hash = ${tokenHash}`;
  return callerFor(reader);
}
