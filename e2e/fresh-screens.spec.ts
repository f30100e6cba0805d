import type { Page } from '@playwright/test';
import { expect, test } from './support/deck-page';
import { PASSWORD, signUpReader } from './support/fixtures';
import { bookIdOf, button, delayRequests, goTo, openPage, shelvedBooks } from './support/reader-pages';

test.use({ contextOptions: { reducedMotion: 'reduce' }, actionTimeout: 20_000 });

async function leaveAndGoBack(page: Page): Promise<void> {
  await goTo(page, 'Search');
  await page.goBack();
}

test.describe('after Back', () => {
  test('the tokens are as they were left, before the server has answered again', async ({ page, reader: _reader }) => {
    await openPage(page, '/account');
    await page.getByLabel('What it is for').fill('Dashboard');
    await button(page, 'Create token').dblclick();
    await button(page, 'Revoke Test').click();
    await button(page, 'Revoke').click();
    const tokens = page.getByRole('list', { name: 'Your tokens' }).getByRole('listitem');
    await expect(tokens).toHaveText([/Dashboard/]);

    await delayRequests(page, '**/api/account/tokens', 'GET');
    await leaveAndGoBack(page);
    await expect(tokens).toHaveText([/Dashboard/]);
    await expect(page.getByLabel('Your new token')).toHaveCount(0);
  });

  test('the admin’s lists and settings are as they were left', async ({ page, server, admin: _admin }) => {
    await server.addReader('Ana');
    await openPage(page, '/admin/readers');
    await button(page, 'Invite a reader').click();
    await button(page, 'Close').click();
    await button(page, 'Manage Ana').click();
    await button(page, 'Delete reader').click();
    await button(page, 'Delete for good').click();
    await expect(button(page, 'Manage Ana')).toHaveCount(0);
    await leaveAndGoBack(page);
    await expect(button(page, 'Withdraw')).toHaveCount(1);
    await expect(button(page, 'Manage Ana')).toHaveCount(0);

    await openPage(page, '/admin/requests');
    await page.getByLabel('Requests for each reader').fill('4');
    await button(page, 'Save').click();
    await expect(page.getByText('Each reader now has 4 a week.')).toBeVisible();
    await leaveAndGoBack(page);
    await expect(page.getByLabel('Requests for each reader')).toHaveValue('4');
  });

  test('a date that was just started is in the list', async ({ page, reader: _reader }) => {
    await openPage(page, '/dates');
    await button(page, 'Start a date').click();
    await page.getByLabel('Name').fill('Thursday club');
    await button(page, 'Start the date').dblclick();
    await page.waitForURL('**/dates/*');
    await page.goBack();
    await expect(page.getByRole('link', { name: /Thursday club/ })).toHaveCount(1);
  });

  test('requests and favourites follow what was done on the deck', async ({ deck, page, server }) => {
    await deck.setPreferences({ favoriteBookIds: [await bookIdOf(server, 'Dune')] });
    await openPage(page, '/shelves');
    const favourites = page.getByRole('region', { name: 'Your favourites' }).getByRole('listitem');
    await expect(favourites).toHaveText([/Dune/]);
    await goTo(page, 'Your requests');
    await goTo(page, 'Deck');
    await deck.atRest();
    const [title] = await deck.titles();
    await deck.swipe('request');
    await deck.setPreferences({ favoriteBookIds: [await bookIdOf(server, 'Piranesi')] });

    await page.goBack();
    await expect(button(page, `Cancel request for ${title}`)).toBeVisible();
    await page.goBack();
    await expect(favourites).toHaveText([/Piranesi/]);
  });
});

const OPENED_EARLY: Record<string, [open: (page: Page) => Promise<void>, shows: (page: Page) => Promise<void>]> = {
  Shelves: [(page) => goTo(page, 'Shelves'), (page) => expect(shelvedBooks(page)).toHaveCount(1)],
  'the requests page': [
    (page) => goTo(page, 'Your requests'),
    (page) => expect(page.getByText('Waiting for approval')).toBeVisible(),
  ],
  'the taste page': [
    (page) => goTo(page, 'Taste'),
    (page) => expect(page.getByText('Learned from 1 book.')).toBeVisible(),
  ],
  'the book’s page': [
    async (page) => {
      await button(page, 'Where to get it').click();
      await page.getByRole('link', { name: 'Open the book’s page' }).click();
      await expect(button(page, 'Request')).toBeEnabled();
    },
    (page) => expect(button(page, 'Want to read')).toHaveAttribute('aria-pressed', 'true'),
  ],
};

for (const [name, [open, shows]] of Object.entries(OPENED_EARLY)) {
  test(`${name}, opened while a swipe is on its way, shows it once it arrives`, async ({ deck, page }) => {
    await deck.open();
    const release = await delayRequests(page, '**/api/bookdate/swipe', 'POST');
    await deck.swipe('request');
    await open(page);
    await expect(page.locator('.deck-screen')).toHaveCount(0);
    // The page's own first reads must come too early to see the swipe.
    await page.waitForFunction(() =>
      performance
        .getEntriesByType('resource')
        .some(({ name }) => /api\/(shelves\?(?!sort=read)|taste|books\/|requests\?)/.test(name)),
    );
    expect(await deck.saved()).toEqual([]);
    release();
    await shows(page);
  });
}

test('a date read that could not be saved is taken back', async ({ page, server, reader, context }) => {
  const body = { bookId: await bookIdOf(server, 'Dune'), status: 'read' };
  await server.api('/api/shelves', { token: reader.token, body });
  await openPage(page, '/shelves');
  await button(page, /^Dune/).click();
  const date = page.getByLabel('Date read');
  await date.pressSequentially('03032024');
  await expect.poll(async () => (await server.api('/api/shelves', reader)).body.entries[0].dateRead).toBe('2024-03-03');

  await context.setOffline(true);
  await date.fill('2025-05-05');
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('Not saved');
  await expect(date).toHaveValue('2024-03-03');
});

test('a book date’s switch shows what is saved, when one press works and the next fails', async ({
  page,
  server,
  reader,
}) => {
  const { code } = (await server.api('/api/dates', { token: reader.token, body: {} })).body;
  // With no events, only the page's own reads can tell it the truth.
  await delayRequests(page, '**/events', 'GET');
  await openPage(page, `/dates/${code}`);
  const joining = page.getByRole('switch', { name: 'Let people join' });
  let saves = 0;
  const release = await delayRequests(page, `**/api/dates/${code}`, 'PATCH');
  await page.route(`**/api/dates/${code}`, (route) =>
    route.request().method() === 'PATCH' && ++saves === 2 ? route.abort() : route.fallback(),
  );
  await joining.uncheck();
  await joining.check();
  release();
  await expect(page.getByText('BookDate cannot be reached. Check your connection')).toBeVisible();
  expect(await joining.isChecked()).toBe(false);
  expect((await server.api(`/api/dates/${code}`, reader)).body.date.allowJoining).toBe(false);
});

test('a browser that wrongly thinks it is offline still reads and saves', async ({ page, reader: _reader }) => {
  await openPage(page, '/account');
  await page.evaluate(() => dispatchEvent(new Event('offline')));
  await page.getByLabel('What it is for').fill('Dashboard');
  await button(page, 'Create token').click();
  await expect(button(page, 'Revoke Dashboard')).toBeVisible();
});

test('a read is tried again after a 500, but not after a refusal', async ({ page, reader: _reader }) => {
  await openPage(page, '/search');
  const asked: string[] = [];
  await page.route('**/api/books?*', (route) => {
    const q = new URL(route.request().url()).searchParams.get('q')!;
    asked.push(q);
    return route.fulfill({ status: Number(q), json: { error: `It said ${q}.`, code: 'any' } });
  });
  for (const status of ['403', '500']) {
    await page.getByRole('searchbox').fill(status);
    await expect(page.getByText(`It said ${status}.`)).toBeVisible();
  }
  expect(asked).toEqual(['403', '500', '500']);
});

test('nothing of one reader reaches the next, from the server or after signing out', async ({
  page,
  server,
  reader,
  browser,
}) => {
  await server.api('/api/account/tokens', { token: reader.token, body: { name: 'First reader’s secret' } });
  await openPage(page, '/account');
  await expect(page.getByText('First reader’s secret')).toBeVisible();

  const elsewhere = await browser.newContext();
  const next = await signUpReader(server, elsewhere);
  expect(await (await elsewhere.request.get(`${server.url}/account`)).text()).not.toContain('First reader');

  await goTo(page, 'Search');
  await button(page, 'Menu').click();
  await button(page, 'Sign out').click();
  await page.getByLabel('Name').fill(next.name);
  await page.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await button(page, 'Sign in').click();
  await page.waitForURL('**/welcome');
  await page.goBack();
  await expect(page.getByText(`Signed in as ${next.name}`)).toBeVisible();
  await expect(page.getByText('First reader’s secret')).toHaveCount(0);
});
