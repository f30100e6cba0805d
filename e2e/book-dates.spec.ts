import type { Browser, BrowserContextOptions, Page } from '@playwright/test';
import { DESKTOP, PHONE } from '../test/browser';
import { createDatabase, TEST_POSTGRES } from '../test/database/create';
import { FollowedDate } from '../test/event-stream';
import { ADMIN_TOKEN, TestServer } from '../test/server';
import { expect, PASSWORD, test, testWithoutServer } from './support/fixtures';

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
const topCard = (page: Page) => page.locator('.card-stack-position-0');
const titleOnTop = async (page: Page) => (await topCard(page).getAttribute('aria-label'))!;
const celebration = (page: Page, name = 'It’s a match!') => page.getByRole('dialog', { name });

async function vote(page: Page, label: 'I’d read it' | 'No'): Promise<void> {
  const title = await titleOnTop(page);
  await button(page, label).click();
  await expect(topCard(page)).not.toHaveAttribute('aria-label', title);
}

async function joinAs(
  browser: Browser,
  url: string,
  name: string,
  options: BrowserContextOptions = DESKTOP,
  how = 'Join and start swiping',
) {
  const page = await (await browser.newContext(options)).newPage();
  await page.goto(url);
  await page.getByLabel('Your name').fill(name);
  await button(page, how).click();
  await expect(topCard(page)).toBeVisible();
  return page;
}

test('a host and two guests, one on a phone, reach a match on all three screens', async ({
  page: host,
  reader,
  browser,
  server,
}) => {
  await host.goto('/dates');
  await button(host, 'Start a date').click();
  await host.getByLabel('Name').fill('Thursday club');
  await host.getByLabel('People, counting you').fill('3');
  await host.getByRole('switch', { name: 'Page limit' }).check();
  await button(host, 'Start the date').click();
  await expect(host.getByText('Only this computer can reach BookDate')).toBeVisible();
  const url = await host.getByLabel('Link to this date').inputValue();

  const phone = await joinAs(browser, url, '<b>Phone</b>', PHONE, 'First, tap a few books I love');
  await phone.getByRole('list', { name: 'Books to choose from' }).getByRole('button').first().tap();
  await button(phone, 'Save 1 book').tap();
  await expect(phone.getByRole('dialog')).toHaveCount(0);
  const laptop = await joinAs(browser, url, 'Laptop', { ...DESKTOP, reducedMotion: 'reduce' });
  await expect(host.getByRole('list', { name: 'Members' }).getByRole('listitem')).toHaveText([
    /Here/,
    /<b>Phone<\/b>Here/,
    /LaptopHere/,
  ]);
  await button(host, 'Start swiping').click();

  const screens = [host, phone, laptop];
  const title = await titleOnTop(laptop);
  for (const screen of screens) {
    await expect(topCard(screen)).toHaveAttribute('aria-label', title);
    await expect(screen.locator('.rule-tag')).toHaveText('Up to 400 pages');
  }
  expect(await phone.evaluate(() => document.documentElement.scrollHeight - innerHeight)).toBe(0);
  await vote(host, 'I’d read it');
  await vote(laptop, 'I’d read it');
  await expect(celebration(host)).toHaveCount(0);
  await button(phone, 'I’d read it').tap();
  for (const screen of screens) await expect(celebration(screen)).toContainText(title);
  const motionOn = (screen: Page) =>
    screen.locator('.match-book').evaluate((book) => getComputedStyle(book).animationName);
  expect([await motionOn(host), await motionOn(laptop)]).toEqual(['match-deal', 'none']);

  await test.step('undo withdraws the match, and a new vote makes it again', async () => {
    await button(phone, 'Keep swiping').tap();
    await button(phone, 'Undo').tap();
    await expect(celebration(host)).toHaveCount(0);
    await button(phone, 'I’d read it').tap();
    for (const screen of screens) await expect(celebration(screen)).toContainText(title);
  });

  await test.step('the winner reaches every screen and the shelf, and the club goes on', async () => {
    await button(host, 'See the results').click();
    await button(host, `Pick ${title}`).click();
    await button(host, 'Pick the winner').click();
    for (const screen of screens) await celebration(screen, 'We have a winner!').getByRole('button').click();
    const shelves = await server.api('/api/shelves', { token: reader.token });
    expect(shelves.body.entries).toMatchObject([{ title, status: 'want' }]);
    await expect(host.getByText('It is on your Want to read shelf.')).toBeVisible();
    await host.getByRole('link', { name: 'Club page' }).click();
    await expect(host.getByRole('region', { name: 'The current book' })).toContainText(title);
    await host.goBack();
    await expect(host.getByRole('region', { name: 'The winner' })).toBeVisible();
    await expect(host.getByRole('dialog')).toHaveCount(0);
    await button(host, 'Start the next date').click();
    await phone.getByRole('link', { name: 'Go to the next date' }).tap();
    await expect(topCard(phone)).toBeVisible();
    expect(await titleOnTop(phone)).not.toBe(title);
  });

  await test.step('a theme replaces the cards on screen', async () => {
    await button(host, 'Set a theme').click();
    await host.getByRole('textbox', { name: 'Theme' }).fill('set in Japan');
    await button(host, 'Deal').click();
    await expect(button(phone, 'The theme: set in Japan')).toBeVisible({ timeout: 20_000 });
    await expect(topCard(phone)).toContainText('Fits the theme', { timeout: 20_000 });
  });

  await test.step('a guest sees the meeting and rates the book', async () => {
    await host.getByRole('link', { name: 'Club page' }).click();
    await button(host, 'Set the day').click();
    await host.getByLabel('Day and time').fill(new Date(Date.now() + 20 * 86_400_000).toISOString().slice(0, 16));
    await button(host, 'Save').click();
    await expect(host.getByRole('dialog')).toHaveCount(0);
    await button(host, '2 stars').click();
    await expect(host.getByText('It is on your Read shelf.')).toBeVisible();
    await laptop.getByRole('link', { name: 'Club page' }).click();
    await button(laptop, '5 stars').click();
    await expect(laptop.getByText('3.5 is the club’s mean')).toBeVisible();
    const download = laptop.waitForEvent('download');
    await laptop.getByRole('link', { name: 'Add to my calendar' }).click();
    expect((await download).suggestedFilename()).toMatch(/\.ics$/);
  });
  await Promise.all([phone, laptop].map((guest) => guest.context().close()));
});

test('a guest votes with no connection, hears of the match on return, and becomes a reader', async ({
  browser,
  server,
}) => {
  await server.api('/api/admin/guests', { token: ADMIN_TOKEN, method: 'PUT', body: { mayBecomeReaders: true } });
  const { token } = await server.addReader();
  const { code, url } = (await server.api('/api/dates', { token, body: {} })).body;
  const { cards } = (await server.api(`/api/dates/${code}`, { token })).body;
  const name = `Guest ${code.slice(0, 8)}`;
  const guest = await joinAs(browser, url, name, PHONE);

  await guest.context().setOffline(true);
  await server.api(`/api/dates/${code}/swipe`, { token, body: { cardId: cards[1].id, action: 'right' } });
  await vote(guest, 'No');
  await vote(guest, 'I’d read it');
  await expect(guest.locator('#sync-status')).toHaveText('2 waiting');
  await guest.context().setOffline(false);
  await expect(celebration(guest)).toContainText(cards[1].title);

  await button(guest, 'See the results').tap();
  await button(guest, 'Become a reader').tap();
  await guest.getByLabel('Password').fill(PASSWORD);
  await button(guest, 'Create account').tap();
  await expect(guest.getByRole('navigation', { name: 'Main' })).toBeVisible();
  await button(guest, 'Keep swiping').tap();
  await expect(guest.locator('.discard-card')).toHaveCount(2);
  await expect(celebration(guest)).toHaveCount(0);
  await guest.context().close();
});

test('a guest joins from two tabs, votes too late, and claims the seat as a reader', async ({
  page: host,
  reader,
  browser,
  server,
}) => {
  const deadline = new Date(Date.now() + 20 * 3_600_000);
  const { url } = (await server.api('/api/dates', { token: reader.token, body: { deadline } })).body;
  const context = await browser.newContext({ ...PHONE, timezoneId: 'UTC' });
  const [guest, otherTab] = [await context.newPage(), await context.newPage()];
  for (const [tab, name] of [
    [guest, 'Sam'],
    [otherTab, 'Sammy'],
  ] as const) {
    await tab.goto(url);
    await tab.getByLabel('Your name').fill(name);
  }
  for (const tab of [guest, otherTab]) await button(tab, 'Join and start swiping').click();
  await expect(topCard(otherTab)).toBeVisible();
  await otherTab.close();
  await expect(guest.getByText(`Closes ${deadline.toUTCString().slice(0, 3)}`)).toBeVisible();
  await host.goto(`${url}?view=room`);
  await expect(host.getByRole('list', { name: 'Members' }).getByRole('listitem')).toHaveCount(2);

  await context.setOffline(true);
  const title = await titleOnTop(guest);
  await vote(guest, 'I’d read it');
  await button(host, 'Close voting').click();
  await expect(button(host, 'Reopen voting')).toBeVisible();
  await context.setOffline(false);
  await button(host, 'Reopen and count it').click();
  await button(host, `Pick ${title}`).click();
  await button(host, 'Pick the winner').click();
  await celebration(guest, 'We have a winner!').getByRole('button').click();

  await context.setExtraHTTPHeaders({ authorization: `Bearer ${(await server.addReader()).token}` });
  await guest.goto(`${server.url}/dates`);
  await button(guest, 'Yes, claim the seat').click();
  await guest.getByRole('link', { name: /Club page/ }).click();
  await expect(guest.getByText('It is on your Want to read shelf.')).toBeVisible();
  await context.close();
});

test('a nomination becomes the deck, and a removed guest is told', async ({ page: host, reader, browser, server }) => {
  const { url } = (await server.api('/api/dates', { token: reader.token, body: {} })).body;
  await host.goto(url);
  const guest = await joinAs(browser, url, 'Guest');
  await button(guest, 'Results').click();
  await button(guest, 'Nominate a book').click();
  await guest.getByRole('searchbox').fill('middlemarch');
  await button(guest, 'Nominate Middlemarch').click();
  await button(guest, 'Done').click();
  await host.getByRole('switch', { name: 'Make the shortlist the whole deck' }).check();
  await expect(guest.getByText('These books are the whole deck.')).toBeVisible();
  await button(guest, 'Start swiping').click();
  await expect(guest.getByRole('article')).toHaveText([/Middlemarch.*Nominated by Guest/]);

  await button(host, 'Remove Guest').click();
  await button(host, 'Remove').click();
  await expect(guest.getByRole('heading', { name: 'You are no longer in this date' })).toBeVisible();
  await guest.context().close();
});

testWithoutServer('two app processes on one Postgres share votes, presence and one match', async () => {
  test.skip(!TEST_POSTGRES, 'Set BOOKDATE_TEST_POSTGRES to a Postgres URL.');
  const database = await createDatabase('postgres');
  const servers: TestServer[] = [];
  try {
    while (servers.length < 2) servers.push(await TestServer.start({ env: { DATABASE_URL: database.url } }));
    const [first, second] = servers as [TestServer, TestServer];
    const host = await first.addReader();
    const path = `/api/dates/${(await first.api('/api/dates', { token: host.token, body: {} })).body.code}`;
    const seats = [
      { server: first, token: host.token },
      { server: second, token: (await second.api(`${path}/join`, { body: { name: 'Guest' } })).body.token as string },
    ];
    const screens = await Promise.all(
      seats.map(async ({ server, token }) => {
        const headers = { authorization: `Bearer ${token}`, 'accept-encoding': 'gzip' };
        return new FollowedDate(await fetch(`${server.url}${path}/events`, { headers }));
      }),
    );
    for (const screen of screens) await screen.until(({ members }) => members.every(({ isPresent }) => isPresent));

    const cardIds = screens[0]!.state.order.slice(0, 5);
    for (const cardId of cardIds) {
      const replies = await Promise.all(
        seats.map(({ server, token }) => server.api(`${path}/swipe`, { token, body: { cardId, action: 'right' } })),
      );
      expect(replies.map(({ body }) => body.matched).sort()).toEqual([false, true]);
    }
    for (const screen of screens) await screen.until(({ matches }) => matches.length === cardIds.length);
    await screens[1]!.close();
    await screens[0]!.until(({ members }) => !members[1]?.isPresent);
    await screens[0]!.close();
  } finally {
    await Promise.all(servers.map((server) => server.stop()));
    await database.drop();
  }
});
