import { randomUUID } from 'node:crypto';
import { test as base, expect, type BrowserContext } from '@playwright/test';
import { ADMIN_TOKEN, TestServer } from '../../test/server';

export const PASSWORD = 'a long enough password';
export const ADMIN_NAME = 'Admin';

export interface TestReader {
  id: string;
  name: string;
  /** For calling the API beside the browser. */
  token: string;
}

async function withToken(
  context: BrowserContext,
  origin: string,
  reader: { id: string; name: string },
): Promise<TestReader> {
  const created = await context.request.post(`${origin}/api/account/tokens`, { data: { name: 'Test' } });
  return { ...reader, token: (await created.json()).token };
}

/** Invites a new reader and signs them in to this browser, with a real session cookie. */
export async function signUpReader(
  server: TestServer,
  context: BrowserContext,
  origin = server.url,
): Promise<TestReader> {
  const invitation = await server.api('/api/admin/invitations', { token: ADMIN_TOKEN, body: {} });
  const data = {
    name: `Reader ${randomUUID().slice(0, 8)}`,
    password: PASSWORD,
    token: invitation.body.url.split('/').pop(),
  };
  const response = await context.request.post(`${origin}/api/auth/sign-up`, { data });
  expect(response.ok(), await response.text()).toBe(true);
  return withToken(context, origin, (await response.json()).reader);
}

export async function signInAdmin(server: TestServer, context: BrowserContext): Promise<TestReader> {
  const response = await context.request.post(`${server.url}/api/auth/sign-in`, {
    data: { name: ADMIN_NAME, password: PASSWORD },
  });
  expect(response.ok(), await response.text()).toBe(true);
  return withToken(context, server.url, (await response.json()).reader);
}

interface Fixtures {
  /** Variables for this test's server. */
  serverEnv: Record<string, string>;
  server: TestServer;
  reader: TestReader;
  admin: TestReader;
}

/**
 * Each test gets a new process on a new copy of the data, holding the best-known starter books and the admin. Nothing that
 * a test does can reach another, so none needs to tidy up.
 */
export const test = base.extend<Fixtures>({
  serverEnv: [{}, { option: true }],
  server: [
    async ({ serverEnv }, use) => {
      const server = await TestServer.start({ env: serverEnv });
      await server.api('/api/auth/sign-up', { body: { name: ADMIN_NAME, password: PASSWORD } });
      await use(server);
      await server.stop();
    },
    { timeout: 180_000 },
  ],
  baseURL: ({ server }, use) => use(server.url),
  reader: async ({ server, context }, use) => use(await signUpReader(server, context)),
  admin: async ({ server, context }, use) => use(await signInAdmin(server, context)),
});

/** For a test that starts its servers itself. */
export { base as testWithoutServer, expect };
