import type { Page } from '@playwright/test';
import { CHROMIUM_LAUNCH } from '../test/browser';
import type { TestServer } from '../test/server';
import { DeckPage, expect, test } from './support/deck-page';
import { PASSWORD } from './support/fixtures';
import { button, goTo, openPage, shelvedBooks } from './support/reader-pages';

const PUBLIC_HOST = 'books.example.org';

test.use({
  contextOptions: { reducedMotion: 'reduce' },
  actionTimeout: 20_000,
  launchOptions: {
    ...CHROMIUM_LAUNCH,
    args: [...CHROMIUM_LAUNCH.args, `--host-resolver-rules=MAP ${PUBLIC_HOST} 127.0.0.1`],
  },
});

const alert = (page: Page) => page.locator('#backlog-alert');
const note = (page: Page) => page.locator('#sync-status');
const rows = (page: Page, name: 'Waiting' | 'Set aside') => page.getByRole('region', { name }).getByRole('listitem');

/** Makes the server answer 500 to every right swipe, until the returned function is called. */
async function breakRightSwipes(server: TestServer, table = 'swipes') {
  await server.sql(`ALTER TABLE ${table} ADD CONSTRAINT broken CHECK (action <> 'right')`);
  return () => server.sql(`ALTER TABLE ${table} DROP CONSTRAINT broken`);
}

async function setAside(page: Page): Promise<void> {
  await button(page, 'Review').click();
  // By key: a click, and then one on what moves under it, would be taken for a double tap.
  await button(page, 'Set aside').press('Enter');
  await expect(rows(page, 'Waiting')).toHaveCount(0);
}

test('swipes outlast a restart without BOOKDATE_URL, and the deck says what is wrong', async ({
  deck,
  page,
  server,
  reader,
}) => {
  const origin = server.url.replace('127.0.0.1', PUBLIC_HOST);
  const restartWith = (url: string) => {
    server.env.BOOKDATE_URL = url;
    return server.restart();
  };
  await restartWith(origin);
  await page.goto(`${origin}/sign-in?next=/bookdate`);
  await page.getByLabel('Name').fill(reader.name);
  await page.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await button(page, 'Sign in').click();
  await deck.atRest();
  const [first, second] = await deck.titles();

  await restartWith('');
  await deck.swipe('left', 'request');
  await expect(alert(page)).toContainText('BookDate does not answer to that host name.');
  await button(page, 'Review').click();
  await expect(rows(page, 'Waiting')).toHaveText([`${first}Rejected`, `${second}Requested`]);
  await expect(button(page, 'Set aside')).toHaveCount(0);

  await restartWith(origin);
  await deck.expectSaved([`left ${first}`, `right ${second}`]);
  await expect(page.getByRole('dialog', { name: 'Nothing is waiting' })).toBeVisible();
  await expect(alert(page)).toHaveCount(0);
});

test('a swipe waits out a proxy’s own refusals and an unknown code, on any page', async ({ deck, page }) => {
  await deck.open();
  const [title] = await deck.titles();
  let answer: object = { status: 403, contentType: 'text/html', body: '<h1>Forbidden</h1>' };
  await page.route('**/api/bookdate/swipe', (route) => route.fulfill(answer));
  await deck.swipe('left');
  await expect(alert(page)).toContainText('unexpected answer (403)');

  await goTo(page, 'Shelves');
  await button(page, 'Review').click();
  answer = { status: 404, json: { error: { reason: 'No such upstream' } } };
  await button(page, 'Send now').click();
  await expect(alert(page)).toContainText('unexpected answer (404)');
  answer = { status: 409, json: { error: 'A newer BookDate says no.', code: 'from_the_future' } };
  await button(page, 'Send now').click();
  await expect(alert(page)).toContainText('A newer BookDate says no.');

  await page.unrouteAll();
  await expect(shelvedBooks(page)).toContainText([title!]);
});

test('a swipe that always fails is set aside, kept over a reload, and tried again', async ({ deck, page, server }) => {
  await deck.open();
  const [first, second, third] = await deck.titles();
  const mend = await breakRightSwipes(server);
  await deck.swipe('request', 'left');
  await expect(alert(page)).toContainText('Something went wrong on the server.');
  await setAside(page);
  await deck.expectSaved([`left ${second}`]);
  await button(page, 'Done').click();
  await expect(deck.pile.locator('.discard-card')).toHaveCount(1);
  await expect(deck.top.locator('h2')).toHaveText(third!);

  await deck.open();
  await expect(deck.progress).toHaveText('2 / 19');
  expect(await deck.titles()).not.toContain(first);
  await button(page, '1 set aside').click();
  await expect(rows(page, 'Set aside')).toContainText([`${first}Requested`]);
  await mend();
  await button(page, 'Try again').dblclick();
  await deck.expectSaved([`left ${second}`, `right ${first}`]);
  await expect(deck.progress).toHaveText('3 / 20');
  await expect(note(page)).toHaveCount(0);
});

test('a failing swipe that was undone is not kept, and one that is discarded gives its card back', async ({
  deck,
  page,
  server,
  context,
  reader,
}) => {
  await deck.open();
  const [first] = await deck.titles();
  await breakRightSwipes(server);
  await deck.swipe('request');
  await deck.undo.click();
  await setAside(page);
  await expect(page.getByRole('dialog', { name: 'Nothing is waiting' })).toBeVisible();
  await button(page, 'Done').click();

  await deck.atRest();
  await deck.swipe('request');
  const other = new DeckPage(await context.newPage(), server, reader);
  await other.open();
  await setAside(other.page);
  await expect(note(page)).toHaveText('1 set aside');
  await expect(deck.pile).toHaveText('Empty');

  await button(page, '1 set aside').click();
  await button(page, 'Discard').click();
  await expect(deck.progress).toHaveText('1 / 20');
  await deck.open();
  expect([(await deck.titles())[0], await deck.saved()]).toEqual([first, []]);
});

test('a vote that always fails is set aside, and tried again from the room', async ({ deck, page, server, reader }) => {
  const { code } = (await server.api('/api/dates', { token: reader.token, body: {} })).body;
  const votes = async () =>
    (await server.api(`/api/dates/${code}`, reader)).body.me.votes.map((vote: { action: string }) => vote.action);
  const mend = await breakRightSwipes(server, 'date_votes');
  await openPage(page, `/dates/${code}?view=deck`);
  for (const key of ['ArrowRight', 'ArrowLeft']) {
    await deck.atRest();
    await page.keyboard.press(key);
  }
  await setAside(page);
  await expect.poll(votes).toEqual(['left']);
  await button(page, 'Done').click();

  await button(page, 'Results').click();
  await mend();
  await button(page, 'Review').click();
  await expect(rows(page, 'Set aside')).toContainText(['I’d read it']);
  await button(page, 'Try again').click();
  await expect.poll(votes).toEqual(['left', 'right']);
});

test('the deck and the moves that 1.0.0 left in a browser are shown and sent', async ({
  deck,
  page,
  reader,
  server,
}) => {
  const { round, recommendations: cards } = await deck.skip(0);
  const [first, second, third] = cards;
  const choice = (action: string) => ({ action, markedAsKnown: false, rating: null });
  const outbox = `bookdate:outbox:${reader.id}:00176000000000`;
  const stored = {
    'bookdate:device:reader': { id: reader.id, name: reader.name, isAdmin: false },
    [`bookdate:cache:${reader.id}:deck`]: {
      view: {
        roundId: round.id,
        swiped: [{ swipeId: 'a', ...choice('right'), card: first }],
        upcoming: cards.slice(1),
        blockers: [],
        requestsLeft: null,
      },
      preferences: await deck.api('preferences'),
      renderedAt: 1760000000000,
    },
    [`${outbox}1-0a1b2c3d`]: {
      kind: 'swipe',
      swipeId: 'a',
      cardId: first!.id,
      title: first!.title,
      choice: choice('right'),
    },
    [`${outbox}2-0a1b2c3d`]: {
      kind: 'swipe',
      swipeId: 'b',
      cardId: second!.id,
      title: second!.title,
      choice: choice('up'),
    },
    [`${outbox}3-0a1b2c3d`]: { kind: 'change', swipeId: 'b', title: second!.title, choice: choice('left') },
    [`${outbox}4-0a1b2c3d`]: {
      kind: 'swipe',
      swipeId: 'c',
      cardId: third!.id,
      title: third!.title,
      choice: choice('up'),
    },
    [`${outbox}5-0a1b2c3d`]: { kind: 'undo', swipeId: 'c', title: third!.title },
  };
  await page.goto(`${server.url}/offline`);
  await page.evaluate(
    (items) => items.forEach(([key, value]) => localStorage.setItem(key, JSON.stringify(value))),
    Object.entries(stored),
  );

  await page.route('**/api/bookdate/**', (route) => route.abort());
  await deck.open();
  await expect(note(page)).toHaveText('5 waiting');
  await expect(deck.top.locator('h2')).toHaveText(third!.title);
  await expect(deck.pile.locator('[data-depth="1"]')).toHaveAttribute('data-outcome', 'requested');
  await page.unrouteAll();
  await deck.expectSaved([`right ${first!.title}`, `left ${second!.title}`]);
  await expect(note(page)).toHaveCount(0);
});
