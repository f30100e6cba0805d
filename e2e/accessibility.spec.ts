import { readdirSync } from 'node:fs';
import { PHONE } from '../test/browser';
import { ADMIN_TOKEN } from '../test/server';
import { expectAccessible } from './support/accessible';
import { DeckPage, expect, test } from './support/deck-page';

/** Every page of the app, as its route: a new page is checked without anyone remembering to list it. */
const ROUTES = readdirSync('src/app', { recursive: true, encoding: 'utf8' })
  .map((file) => `/${file.replaceAll('\\', '/')}`)
  .filter((file) => file.endsWith('/page.tsx'))
  .map((file) => file.replace(/\/\(.*?\)|\/page\.tsx/g, '') || '/');

/** These only lead elsewhere, or need an install with no admin, which first-minute.spec.ts covers. */
const NOT_SHOWN = ['/', '/admin', '/setup'];
const FOR_VISITORS = ['/sign-in', '/join/[token]', '/offline'];

test.use({ contextOptions: { reducedMotion: 'reduce' } });

test('every page is clean in both themes', async ({ page, context, server, admin }) => {
  test.slow();
  const deck = new DeckPage(page, server, admin);
  await deck.skip(1, 'right');
  const { recommendations } = await deck.skip(1, 'left');
  const invitation = await server.api('/api/admin/invitations', { token: ADMIN_TOKEN, body: {} });
  const date = await server.api('/api/dates', { token: admin.token, body: {} });
  const examples: Record<string, string> = {
    '/books/[id]': `/books/${recommendations[0]!.bookId}`,
    '/join/[token]': new URL(invitation.body.url).pathname,
    '/dates/[code]': `/dates/${date.body.code}`,
    '/clubs/[code]': `/clubs/${(await server.api(`/api/dates/${date.body.code}`, admin)).body.date.clubCode}`,
    '/search': '/search?q=night',
  };

  async function check(route: string): Promise<void> {
    const response = await page.goto(examples[route] ?? route);
    expect.soft(response!.status(), `${route} needs an example address`).toBe(200);
    await expect(page.locator('h1').first()).toBeAttached();
    await expectAccessible(page, route);
  }

  expect(ROUTES).toContain('/bookdate');
  for (const route of ROUTES) if (![...NOT_SHOWN, ...FOR_VISITORS].includes(route)) await check(route);
  await page.goto('/no-such-page');
  await expectAccessible(page, 'a missing page');
  await context.clearCookies();
  for (const route of [...FOR_VISITORS, '/dates/[code]']) await check(route);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('each state of the deck is clean in both themes', async ({ deck, page }) => {
    const rules = { hidden_gems: true, exclude_tags: ['horror'], years: { from: 1900 }, max_pages: 900 };
    await deck.setPreferences({ rules, customPrompt: 'funny' });
    await deck.skip(19);
    await deck.open();
    await expectAccessible(page, 'the deck');
    for (const name of ['Want it', 'Already read', 'Details', 'Settings', 'History']) {
      await deck.button(name).tap();
      await expect(page.getByRole('dialog')).toBeVisible();
      if (name === 'History')
        await page
          .getByRole('button', { name: /^Change/ })
          .first()
          .tap();
      await expectAccessible(page, name);
      await page.keyboard.press('Escape');
    }
    await deck.swipe('request');
    await expectAccessible(page, 'the summary');
  });
});
