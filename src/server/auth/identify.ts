import type { Reader } from '@/contracts/accounts';
import { environment } from '../config/environment';
import { direct } from '../db/direct';
import { auth } from './better-auth';
import { bearerToken, hashToken } from './tokens';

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
  if (!headers.has('cookie')) return callerFor(undefined);

  const session = await (
    await auth()
  ).api.getSession({ headers, query: { disableRefresh: !renew }, returnHeaders: true });
  const user = session.response?.user;
  return callerFor(user && { id: user.id, name: user.name, isAdmin: user.isAdmin }, session.headers.getSetCookie());
}

async function identifyToken(tokenHash: string): Promise<Caller> {
  const { adminToken } = environment();
  if (adminToken && hashToken(adminToken) === tokenHash) return { reader: null, isAdmin: true, cookies: [] };
  const [reader] = await direct<Reader>`
    SELECT readers.id, readers.name, is_admin AS "isAdmin"
    FROM api_tokens JOIN readers ON readers.id = reader_id WHERE token_hash = ${tokenHash}`;
  return callerFor(reader);
}
