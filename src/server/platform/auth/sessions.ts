import { isAPIError } from 'better-auth/api';
import type { SignIn } from '@/contracts/accounts';
import { Refusal } from '@/contracts/errors';
import { clientAddress } from '@/server/platform/http/addresses';
import { forgiveAttempt, limitAttempts } from '@/server/platform/http/rate-limits';
import { auth } from './better-auth';
import { signInAttemptKey } from './passwords';
import { findReaderByName, usernameOf } from './readers';

/** Answers with the reader and their session cookie. */
export async function openSession({ name, password }: SignIn): Promise<Response> {
  const { api } = await auth();
  const { headers } = await api
    .signInUsername({ body: { username: usernameOf(name), password }, returnHeaders: true })
    .catch((error: unknown) => {
      if (isAPIError(error) && error.statusCode < 500) {
        throw new Refusal(401, 'wrong_password', 'That name and password do not match.');
      }
      throw error;
    });
  return Response.json({ reader: await findReaderByName(name) }, { headers });
}

/** Only failures count toward the limits, one on the name and one on the address. */
export async function signIn(credentials: SignIn, request: Request): Promise<Response> {
  const limits = [
    { key: `sign-in-from:${clientAddress(request)}`, max: 50, minutes: 15 },
    { key: signInAttemptKey(credentials.name), max: 10, minutes: 15 },
  ];
  for (const limit of limits) await limitAttempts(limit);
  const response = await openSession(credentials);
  for (const { key } of limits) await forgiveAttempt(key);
  return response;
}

export async function signOut(request: Request): Promise<Response> {
  const { headers } = await (await auth()).api.signOut({ headers: request.headers, returnHeaders: true });
  return Response.json({ success: true }, { headers });
}
