import type { Page } from '@playwright/test';
import { DeckPage, expect, test } from './support/deck-page';
import { PASSWORD, signUpReader } from './support/fixtures';

const SWIPE = '**/api/bookdate/swipe';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

const waiting = (page: Page) => page.locator('#sync-status');
const storedKeys = (page: Page) => page.evaluate(() => Object.keys(localStorage));

test.describe('with a service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('the app installs, opens with no server, and sends everything once it is back', async ({
    deck,
    page,
    context,
    server,
    reader,
  }) => {
    await deck.skip(16);
    await deck.open();
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const manifest = await (await context.newCDPSession(page)).send('Page.getAppManifest');
    const { icons, display } = JSON.parse(manifest.data!);
    expect([manifest.errors, display, icons.length]).toEqual([[], 'standalone', 3]);
    for (const { src } of icons) expect((await page.request.get(src)).headers()['content-type']).toBe('image/png');

    const before = await deck.saved();
    const titles = await deck.titles();
    await server.kill();
    try {
      await deck.swipe('left');
      await page.close();

      const again = new DeckPage(await context.newPage(), server, reader);
      await again.page.goto('/shelves');
      await again.page.getByRole('link', { name: 'Back to the deck' }).click();
      await again.atRest();
      await expect(again.progress).toHaveText('18 / 20');
      await again.swipe('request', 'up', 'up');
      await again.button('Deal again').click();
      await expect(again.page.locator('#round-end')).toContainText('A new round needs a connection');
      await again.undo.click();
      await expect(waiting(again.page)).toHaveText('5 waiting');
      await again.button('History').click();
      await expect(again.page.locator('#discard-history-modal li')).toHaveCount(19);
      await again.page.close();
    } finally {
      await server.launch();
    }

    await (await context.newPage()).goto('/account');
    await deck.expectSaved([...before, `left ${titles[0]}`, `right ${titles[1]}`, `up ${titles[2]}`]);
  });

  test('signing out leaves nothing of the reader on the device', async ({ deck, page, reader }) => {
    await deck.open();
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const [title] = await deck.titles();
    await deck.swipe('left');
    expect((await storedKeys(page)).join()).toContain(reader.id);
    await deck.button('Menu').click();
    await deck.button('Sign out').click();
    await page.waitForURL('**/sign-in*');

    expect(await storedKeys(page)).toEqual([]);
    const cachedPages = await page.evaluate(async () => {
      const cache = await caches.open((await caches.keys())[0]!);
      const pages = (await cache.keys()).filter(({ url }) => !url.includes('/_next/static/'));
      return Promise.all(pages.map(async (request) => (await cache.match(request))!.text()));
    });
    expect(cachedPages).toHaveLength(1);
    expect(cachedPages[0]).not.toContain(reader.name);
    await deck.expectSaved([`left ${title}`]);
  });
});

test('a lost reply, a busy server and a rate limit each end in one swipe', async ({ deck, page }) => {
  await deck.open();
  const [first, second] = await deck.titles();
  let attempts = 0;
  await page.route(SWIPE, async (route) => {
    attempts += 1;
    if (attempts === 1) return route.fetch().then(() => route.abort());
    const status = { 3: 503, 4: 429 }[attempts];
    return status ? route.fulfill({ status, json: { error: 'Later.', code: 'later' } }) : route.continue();
  });
  await deck.swipe('request', 'left');
  await deck.expectSaved([`right ${first}`, `left ${second}`]);
  await expect(waiting(page)).toHaveCount(0);
  expect(attempts).toBe(5);
});

test('swipes outlast an expired session, and are never sent as the next reader', async ({
  deck,
  page,
  context,
  server,
  reader,
}) => {
  await deck.open();
  const [first, second] = await deck.titles();
  await context.clearCookies();
  await deck.swipe('left');
  await expect(waiting(page).getByRole('link', { name: 'Sign in' })).toBeVisible();

  const other = new DeckPage(await context.newPage(), server, await signUpReader(server, context));
  await other.open();
  const refused = page.waitForResponse(async (reply) => reply.status() === 401);
  await deck.swipe('up');
  await refused;
  await expect(waiting(page)).toContainText('2 waiting');
  await expect(other.pile).toHaveText('Empty');
  expect([await other.saved(), await deck.saved()]).toEqual([[], []]);

  await context.request.post('/api/auth/sign-in', { data: { name: reader.name, password: PASSWORD } });
  await deck.open();
  await expect(deck.progress).toHaveText('3 / 20');
  await deck.expectSaved([`left ${first}`, `up ${second}`]);
});

test('a swipe that loses a race with another device is explained, and the deck goes on', async ({ deck, page }) => {
  await deck.open();
  const [first, second] = await deck.titles();
  await deck.skip(1);
  await deck.swipe('left');
  await expect(page.getByText(`Your swipe for “${first}” was not saved.`)).toBeVisible();
  await expect(deck.pile.locator('.top-card')).toHaveAttribute('data-outcome', 'dismissed');
  await deck.swipe('left');
  await deck.expectSaved([`up ${first}`, `left ${second}`]);
});

test('going back to the deck shows the swipes made since it was loaded', async ({ deck, page }) => {
  await deck.open();
  await deck.swipe('left', 'up');
  const [title] = await deck.titles();
  await deck.button('Menu').click();
  await page.getByRole('link', { name: 'Account' }).click();
  await page.waitForURL('**/account');
  await page.goBack();
  await expect(deck.progress).toHaveText('3 / 20');
  await expect(deck.top.locator('h2')).toHaveText(title!);
});
