import { randomUUID } from 'node:crypto';
import { betterAuth } from 'better-auth/minimal';
import { prismaAdapter } from 'better-auth/adapters/prisma';
import { username } from 'better-auth/plugins/username';
import { environment } from '@/server/platform/config/environment';
import { processCache } from '@/server/platform/config/per-process';
import { connection, db } from '@/server/platform/db/client';
import { localOrigin } from '@/server/platform/http/addresses';
import { usernameOf } from './readers';
import { newToken } from './tokens';

export const SESSION = { expiresIn: 90 * 24 * 60 * 60, updateAge: 24 * 60 * 60 };
const SECRET_KEY = 'session-secret';

/** Kept in the database, so that every app process signs cookies alike. */
async function sessionSecret(): Promise<string> {
  await db().setting.createMany({ data: { key: SECRET_KEY, value: newToken() + newToken() }, skipDuplicates: true });
  return String((await db().setting.findUniqueOrThrow({ where: { key: SECRET_KEY } })).value);
}

// Only its functions are used. Its HTTP handler is never mounted, so nobody can sign up past an invitation.
async function createAuth() {
  const { publicUrl } = environment();
  return betterAuth({
    baseURL: publicUrl ?? localOrigin(),
    secret: await sessionSecret(),
    database: prismaAdapter(connection().prisma, { provider: 'postgresql' }),
    emailAndPassword: { enabled: true },
    user: { modelName: 'reader', additionalFields: { isAdmin: { type: 'boolean', input: false } } },
    session: SESSION,
    plugins: [
      username({
        minUsernameLength: 1,
        maxUsernameLength: 2000,
        usernameValidator: () => true,
        usernameNormalization: usernameOf,
      }),
    ],
    advanced: {
      cookiePrefix: 'bookdate',
      useSecureCookies: publicUrl?.startsWith('https:') ?? false,
      ipAddress: { disableIpTracking: true },
      database: { generateId: () => randomUUID() },
    },
    logger: { disabled: true },
    telemetry: { enabled: false },
  });
}

type Auth = Awaited<ReturnType<typeof createAuth>>;

export async function auth(): Promise<Auth> {
  const cache = processCache('auth', (): { auth?: Auth } => ({}));
  return (cache.auth ??= await createAuth());
}
