import { readdirSync, readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import sharp from 'sharp';
import { CHROMIUM_LAUNCH, PHONE } from '../test/browser';
import { freePort, TestServer } from '../test/server';
import { DeckPage, expect, poseOf, test } from './support/deck-page';
import { testWithoutServer } from './support/fixtures';
import { recordMotion } from './support/motion-log';

test.use(PHONE);

test('everything fits a phone with no scrolling', async ({ deck, page }) => {
  await deck.setPreferences({ rules: { max_pages: 900, wildcard: true, three_strikes: true, new_authors: true } });
  await deck.skip(1);
  await deck.open();
  for (const viewport of [PHONE.viewport, { width: 360, height: 640 }, { width: 844, height: 390 }]) {
    await page.setViewportSize(viewport);
    const parts = ['.card-cover', 'h2', '.book-facts', '.card-reason', '.card-blurb', '.card-actions'];
    const shown = [page.locator('#active-rules-bar'), deck.top, deck.undo, deck.pile];
    for (const part of [...shown, ...parts.map((selector) => deck.top.locator(selector))]) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
    }
    const size = () => [document.documentElement.scrollWidth, document.documentElement.scrollHeight];
    expect(await page.evaluate(size)).toEqual([viewport.width, viewport.height]);
  }
});

test('the catalogue’s longest blurb shows whole, beside a long reason and three tags', async ({ deck, server }) => {
  const { id, bookId } = (await deck.skip(0)).recommendations[0]!;
  const blurbs = readdirSync('catalogue').flatMap((file) =>
    file.endsWith('.yaml') ? (readFileSync(`catalogue/${file}`, 'utf8').match(/(?<=^ {2}blurb: ).+/gm) ?? []) : [],
  );
  const blurb = blurbs.reduce((one, other) => (other.length > one.length ? other : one));
  const tags = ['romantasy', 'fantasy', 'steamy', 'dragons', 'enemies-to-lovers', 'adult'];
  const reason = 'Small towns and amateur sleuths in the 1950s, like The Sweetness at the Bottom of the Pie';
  await server.sql('UPDATE books SET description = $2, tags = $3 WHERE id = $1', [bookId, blurb, tags]);
  await server.sql('UPDATE recommendations SET reason = $2, pinned = true WHERE id = $1', [id, reason]);
  await deck.open();

  await expect(deck.top.locator('.card-tags > *')).toHaveText(['romantasy', 'dragons', 'enemies to lovers']);
  await expect(deck.top.locator('.card-blurb')).toHaveText(blurb);
  const cutOff = (parts: Element[]) => parts.map((part) => part.scrollHeight - part.clientHeight);
  expect(await deck.top.locator('.card-story, .card-reason > span, .card-blurb').evaluateAll(cutOff)).toEqual([
    0, 0, 0,
  ]);
});

test('a page that has only half come shows no card, which would move when the rest came', async ({ deck, page }) => {
  const whole = await (await page.request.get('/bookdate')).text();
  await page.route('**/bookdate', (route) =>
    route.fulfill({ contentType: 'text/html', body: whole.slice(0, whole.indexOf('<div class="deck-controls"')) }),
  );
  await page.goto('/bookdate');
  await expect(deck.top).toBeAttached();
  await expect(deck.top).toBeHidden();
});

test('the phone buzzes at the threshold and on the swipe, and a cancelled touch returns the card', async ({
  deck,
  page,
}) => {
  await deck.open();
  const buzzes = await page.evaluateHandle(() => {
    const lengths: unknown[] = [];
    navigator.vibrate = (length) => lengths.push(length) > 0;
    return lengths;
  });
  const cancelled = await deck.hold(-130, 0);
  await expect.poll(() => buzzes.jsonValue()).toHaveLength(1);
  await cancelled('cancel');
  await expect.poll(() => poseOf(deck.top)).toMatchObject({ x: 0 });
  await expect(deck.pile).toHaveText('Empty');

  await deck.drag(-130, 0, { from: deck.button('Want it') });
  await expect.poll(() => buzzes.jsonValue()).toHaveLength(3);
  await expect(deck.pile.locator('.top-card')).toHaveAttribute('data-outcome', 'rejected');
});

test('tilt is off until a tap asks for it, shifts by depth, and yields to reduced motion', async ({ deck, page }) => {
  await deck.open();
  const shiftsOnTilt = () =>
    deck.cards.evaluateAll((cards) => {
      dispatchEvent(new DeviceOrientationEvent('deviceorientation', { gamma: 30, beta: 40 }));
      return cards.map((card) => parseFloat(getComputedStyle(card).translate) || 0);
    });
  expect(await shiftsOnTilt()).toEqual([0, 0, 0]);

  const answers = await page.evaluateHandle(() => {
    const left = ['denied', 'granted'];
    Object.assign(DeviceOrientationEvent, { requestPermission: async () => left.shift() });
    return left;
  });
  await deck.button('Settings').tap();
  const tilt = page.getByRole('switch', { name: 'Tilt parallax' });
  await tilt.tap();
  await expect(page.getByText('Tilt needs access to motion')).toBeVisible();
  await expect(tilt).not.toBeChecked();
  await tilt.tap();
  expect(await answers.jsonValue()).toEqual([]);
  await expect.poll(shiftsOnTilt).toEqual([3, 7, 11]);

  await page.emulateMedia({ reducedMotion: 'reduce' });
  expect(await shiftsOnTilt()).toEqual([0, 0, 0]);
});

test('reduced motion fades and never moves', async ({ deck, page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await deck.open();
  const log = await recordMotion(page);
  await deck.drag(-60, 0);
  await deck.swipe('left', 'request');
  const { motions } = await log.read();
  expect(motions.map(({ name }) => name)).toContain('fade-out');
  expect(motions.filter(({ properties, duration }) => properties.includes('transform') || duration > 300)).toEqual([]);
  await expect(deck.progress).toHaveText('3 / 20');
});

test('a phase ends even when no animation runs, as in a hidden tab, and never waits for the network', async ({
  deck,
  page,
}) => {
  await deck.open();
  await page.route('**/api/bookdate/swipe', () => undefined);
  const browser = await page.context().newCDPSession(page);
  await browser.send('Animation.setPlaybackRate', { playbackRate: 0 });
  await page.keyboard.press('ArrowLeft');
  await expect(deck.progress).toHaveText('2 / 20');
  await expect(deck.button('Reject')).toBeEnabled();
});

test('the fourth cover is fetched before its card enters', async ({ deck, page }) => {
  const image = await sharp({ create: { width: 20, height: 30, channels: 3, background: 'teal' } })
    .png()
    .toBuffer();
  await page.route('**/cover.png', (route) => route.fulfill({ body: image, contentType: 'image/png' }));
  // The starter catalogue has no images, so the reply is given one.
  await page.route('**/api/bookdate/swipe', async (route) => {
    const json = await (await route.fetch()).json();
    json.recommendations[3].coverUrl = '/cover.png';
    await route.fulfill({ json });
  });
  await deck.open();
  const fetched = page.waitForRequest('**/cover.png');
  await deck.swipe('up');
  await fetched;
  await expect(page.locator('img[src$="cover.png"]')).toHaveCount(0);
  await deck.swipe('up');
  await expect(deck.cards.nth(2).locator('img')).toHaveAttribute('data-loaded');
});

test('the whole flow works by keyboard at 200% zoom, is announced, and never drops the focus', async ({
  deck,
  page,
}) => {
  await page.setViewportSize({ width: 640, height: 400 });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await deck.open();
  const [first, second] = await deck.titles();
  const heard = await page.getByRole('status').evaluateHandle((status) => {
    const said: string[] = [];
    const options = { subtree: true, characterData: true, childList: true };
    new MutationObserver(() => said.push(status.textContent)).observe(status, options);
    return said;
  });

  const reject = deck.button('Reject');
  while (!(await reject.evaluate((button) => button.matches(':focus')))) await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(deck.progress).toHaveText('2 / 20');
  await expect(reject).toBeFocused();
  await expect(reject).toBeInViewport();
  expect(await heard.jsonValue()).toEqual([`Rejected: ${first}.`, expect.stringContaining(`2 of 20: ${second} by`)]);

  const opens = { Space: second!, '?': 'Swipes and keys', ArrowRight: 'Want it, or read it?' };
  await deck.undo.press('Enter');
  await deck.swipe('up');
  for (const [key, name] of Object.entries(opens)) {
    await page.keyboard.press(key);
    await expect(page.getByRole('dialog', { name })).toBeInViewport();
    await page.keyboard.press('Escape');
    await deck.atRest();
    await expect(page.locator('main :focus')).toHaveCount(1);
  }
  await deck.swipe('like', 'request');
  await page.keyboard.press('z');
  await expect(page.locator('main :focus')).toHaveCount(1);
  await deck.expectSaved([`up ${first}`, `right known ${second}`]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(640);
});

testWithoutServer('on plain HTTP, with no secure context, swipes wait out a lost connection', async () => {
  const PORT = String(await freePort());
  const origin = `http://bookdate.test:${PORT}`;
  const server = await TestServer.start({ env: { PORT, BOOKDATE_URL: origin } });
  const reader = await server.addReader();
  const browser = await chromium.launch({
    ...CHROMIUM_LAUNCH,
    args: [...CHROMIUM_LAUNCH.args, '--host-resolver-rules=MAP bookdate.test 127.0.0.1', '--no-proxy-server'],
  });
  try {
    const context = await browser.newContext({
      ...PHONE,
      extraHTTPHeaders: { authorization: `Bearer ${reader.token}` },
    });
    const page = await context.newPage();
    const deck = new DeckPage(page, server, reader, true);
    const scripts: Promise<string>[] = [];
    page.on('request', (request) => {
      // A fetch that is cut short when the connection goes has no text.
      const text = async () => (await request.response())!.text();
      if (request.resourceType() === 'script') scripts.push(text().catch(() => ''));
    });
    await deck.open(origin);
    expect(await page.evaluate(() => [isSecureContext, 'randomUUID' in crypto])).toEqual([false, false]);
    const [title] = await deck.titles();
    // With no service worker to keep them, the page fetches its dialogs while it can.
    await expect.poll(async () => (await Promise.all(scripts)).join().includes('Tilt parallax')).toBe(true);

    await context.setOffline(true);
    await deck.drag(-130, 0);
    await expect(page.locator('#sync-status')).toHaveText('1 waiting');
    await deck.button('Settings').tap();
    await expect(page.getByRole('switch', { name: 'Tilt parallax' })).toBeDisabled();
    await context.setOffline(false);
    await deck.expectSaved([`left ${title}`]);
  } finally {
    await browser.close();
    await server.stop();
  }
});
