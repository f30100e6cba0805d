import { afterEach, expect, it, vi } from 'vitest';
import { createApiToken } from '@/server/platform/auth/api-tokens';
import { createInvitation } from '@/server/platform/auth/invitations';
import { resetPassword } from '@/server/platform/auth/passwords';
import { db } from '@/server/platform/db/client';
import { limitReader } from '@/server/platform/http/rate-limits';
import { callRoute } from '@test/call-route';
import { addReader } from '@test/database/rows';
import * as passwordRoute from '../account/password/route';
import * as account from '../account/route';
import * as invitations from '../admin/invitations/route';
import * as readers from '../admin/readers/route';
import * as signInRoute from './sign-in/route';
import * as signOutRoute from './sign-out/route';
import * as signUpRoute from './sign-up/route';

const password = 'a long enough password';
const signUp = (name: string, token?: string) => callRoute(signUpRoute.POST, { body: { name, password, token } });
const signIn = (name: string, guess = password) => callRoute(signInRoute.POST, { body: { name, password: guess } });
const cookieOf = ({ response }: { response: Response }) => ({
  cookie: response.headers.getSetCookie()[0].split(';')[0],
});
const whoIs = async (headers: Record<string, string>) => (await callRoute(account.GET, { headers })).body;

afterEach(() => vi.unstubAllEnvs());

it('makes exactly one admin of the first visitors, and asks the rest for an invitation', async () => {
  const replies = await Promise.all(['One', 'Two', 'Three'].map((name) => signUp(name)));
  expect(replies.map(({ body }) => body.reader?.isAdmin ?? body.code).sort()).toEqual([
    'invitation_needed',
    'invitation_needed',
    true,
  ]);
});

it.each([
  ['BOOKDATE_HOST', '0.0.0.0'],
  ['BOOKDATE_URL', 'https://books.example.org'],
])('needs the set-up link when %s is %s', async (variable, value) => {
  vi.stubEnv(variable, value);
  const { token } = await createInvitation({ forSetup: true });
  expect((await signUp('Stranger')).body.code).toBe('setup_link_needed');
  expect((await signUp('Stranger', 'a guess')).body.code).toBe('setup_link_needed');
  const owner = await signUp('Owner', token);
  expect(owner.body.reader.isAdmin).toBe(true);
  expect(/; Secure/.test(owner.response.headers.getSetCookie()[0])).toBe(value.startsWith('https'));
  expect((await signUp('Second', token)).status).toBe(403);
});

it('spends an invitation once, and not on a name that is taken', async () => {
  await signUp('Zoë');
  const { token } = await createInvitation();
  expect((await signUp(' ZOË ', token)).body.code).toBe('name_taken');
  expect((await signUp('三体', token)).body.reader).toMatchObject({ name: '三体', isAdmin: false });
  expect((await signUp('Third', token)).body.code).toBe('invitation_needed');
});

it('never makes an admin of a reader added by the admin token', async () => {
  vi.stubEnv('BOOKDATE_ADMIN_TOKEN', 'secret');
  const { body } = await callRoute(readers.POST, { token: 'secret', body: { name: 'Script' } });
  expect(await whoIs({ authorization: `Bearer ${body.token}` })).toEqual({
    reader: { ...body.reader, isAdmin: false },
  });
  expect((await signUp('Owner')).body.reader.isAdmin).toBe(true);
});

it('signs in by name in any case, and out again', async () => {
  await signUp('Mary Ann');
  expect((await signIn('mary ann', 'wrong')).body).toEqual((await signIn('nobody')).body);
  const headers = cookieOf(await signIn('mary  ann'));
  expect((await whoIs(headers)).reader.name).toBe('Mary Ann');
  await callRoute(signOutRoute.POST, { headers, body: {} });
  expect((await whoIs(headers)).code).toBe('signed_out');
});

it('renews, demotes and expires a session whose cookie it has already checked', async () => {
  const headers = cookieOf(await signUp('Owner'));
  const visit = () => callRoute(account.GET, { headers });
  const expireInDays = (days: number) =>
    db().session.updateMany({ data: { expiresAt: new Date(Date.now() + days * 86_400_000) } });
  await visit();
  await db().reader.updateMany({ data: { isAdmin: false } });
  expect((await visit()).body.reader).toMatchObject({ name: 'Owner', isAdmin: false });
  expect((await whoIs({ cookie: `${headers.cookie.slice(0, -8)}AAAAA%3D` })).code).toBe('signed_out');

  await expireInDays(88);
  expect((await visit()).response.headers.has('set-cookie')).toBe(true);
  expect((await visit()).response.headers.has('set-cookie')).toBe(false);
  await expireInDays(-1);
  expect((await visit()).body.code).toBe('signed_out');
});

it('stops guessing after ten failures, until the password is reset', async () => {
  const { reader } = (await signUp('Owner')).body;
  for (let attempt = 0; attempt < 10; attempt++) expect((await signIn('Owner', 'guess')).status).toBe(401);
  const refused = await signIn('Owner');
  expect([refused.status, refused.response.headers.has('retry-after')]).toEqual([429, true]);
  await resetPassword(reader, 'a new password');
  expect((await signIn('Owner', 'a new password')).status).toBe(200);
});

it('ends other sessions on a change of password', async () => {
  const old = cookieOf(await signUp('Owner'));
  const change = (current: string) =>
    callRoute(passwordRoute.PUT, { headers: old, body: { current, password: 'another password' } });
  expect((await change('wrong')).body.code).toBe('wrong_password');
  const renewed = cookieOf(await change(password));
  expect([(await whoIs(old)).code, (await whoIs(renewed)).reader.name]).toEqual(['signed_out', 'Owner']);
});

it('revokes API tokens on a reset, but not on a change or a first password', async () => {
  const reader = await addReader();
  const status = async () => (await callRoute(account.GET, reader)).status;
  await resetPassword(reader, password);
  const body = { current: password, password: 'another password' };
  expect((await callRoute(passwordRoute.PUT, { token: reader.token, body })).status).toBe(200);
  expect(await status()).toBe(200);
  await resetPassword(reader, password);
  expect(await status()).toBe(401);
});

it('deletes an account only with its password, if it has one', async () => {
  const signedUp = await signUp('Owner');
  const headers = cookieOf(signedUp);
  const { token } = await createApiToken(signedUp.body.reader.id, 'Script');
  const remove = async (call: object) => (await callRoute(account.DELETE, { method: 'DELETE', ...call })).body;
  expect((await remove({ headers })).code).toBe('password_needed');
  expect((await remove({ token })).code).toBe('password_needed');
  expect((await remove({ headers, body: { password: 'a guess' } })).code).toBe('wrong_password');
  expect(await remove({ token: (await addReader()).token })).toEqual({ success: true });
  expect(await remove({ headers, body: { password } })).toEqual({ success: true });
  expect(await db().reader.count()).toBe(0);
});

it("refuses another site's write, and an outbox of another reader", async () => {
  const headers = cookieOf(await signUp('Owner'));
  const remove = async (more: object) =>
    (await callRoute(account.DELETE, { method: 'DELETE', headers: { ...headers, ...more }, body: { password } })).body;
  expect((await remove({ origin: 'http://localhost:4000' })).code).toBe('cross_site');
  expect((await remove({ origin: 'null' })).code).toBe('cross_site');
  expect((await remove({ 'sec-fetch-site': 'cross-site' })).code).toBe('cross_site');
  expect((await remove({ 'x-bookdate-reader': 'someone else' })).code).toBe('other_reader');
  expect(await remove({ origin: 'http://localhost:3000' })).toEqual({ success: true });
});

it('keeps the last admin while other readers remain', async () => {
  const [admin] = [await addReader({ isAdmin: true }), await addReader()];
  expect((await callRoute(account.DELETE, { method: 'DELETE', token: admin.token })).body.code).toBe('last_admin');
  expect(await db().reader.count()).toBe(2);
});

it('allows a burst of 2,000 requests, then twenty a second', () => {
  for (let request = 0; request < 2000; request++) limitReader('reader', 0);
  expect(() => limitReader('reader', 0)).toThrow(/Too many/);
  expect(() => limitReader('another', 0)).not.toThrow();
  for (let request = 0; request < 20; request++) limitReader('reader', 1000);
  expect(() => limitReader('reader', 1000)).toThrow(/Too many/);
});

it('names an invitation, or leaves it without a name', async () => {
  const { token } = await addReader({ isAdmin: true });
  const invite = async (body?: object) => (await callRoute(invitations.POST, { token, method: 'POST', body })).body;
  expect(await invite({ name: '  Aunt  Zoë ' })).toMatchObject({ name: 'Aunt Zoë' });
  for (const body of [undefined, { name: ' ' }, { name: null }])
    expect(await invite(body)).toMatchObject({ name: null });
  expect((await invite({ name: 'x'.repeat(61) })).error).toBe('Check name: use at most 60 characters.');
  const listed = (await callRoute(invitations.GET, { token })).body.invitations;
  expect(listed).toContainEqual(expect.objectContaining({ name: 'Aunt Zoë' }));
});
