import type { Page } from '@playwright/test';
import { shortTitle } from '@/engine/wording';
import { expect, test, type DeckPage } from './support/deck-page';
import { bookIdOf, button, goTo, openPage, shelvedBooks } from './support/reader-pages';

test.use({ contextOptions: { reducedMotion: 'reduce' }, actionTimeout: 20_000 });

test('settings saved in a tab left open keep what a phone saved meanwhile', async ({ deck, page, server }) => {
  const [dune, piranesi] = [await bookIdOf(server, 'Dune'), await bookIdOf(server, 'Piranesi')];
  await deck.setPreferences({ rules: { wildcard: true }, favoriteBookIds: [dune] });
  await deck.open();
  const fromPhone = { customPrompt: 'funny', libraryScope: 'rated' };
  await deck.setPreferences({
    ...fromPhone,
    rules: { wildcard: true, max_pages: 500 },
    favoriteBookIds: [dune, piranesi],
  });

  await button(page, 'Settings').click();
  await page.locator('[data-setting=wildcard]').getByRole('switch').uncheck();
  await page.locator('[data-setting=standalones]').getByRole('switch').check();
  await page.getByRole('switch', { name: 'Deal from my want-to-read shelf' }).check();
  await page.getByRole('switch', { name: 'Deal from my want-to-read shelf' }).uncheck();
  await button(page, 'Edit favourites').click();
  await page.getByRole('list', { name: 'Books to choose from' }).getByRole('button', { pressed: true }).click();
  await button(page, 'Save 0 favourites').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);

  const saved = await deck.api('preferences');
  expect(saved).toMatchObject({ ...fromPhone, favoriteBookIds: [piranesi] });
  expect(saved.rules).toEqual({ max_pages: 500, standalones: true });
  await expect(page.locator('.rule-tag')).toHaveCount(2);

  await deck.setPreferences({ rules: {} });
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(page.locator('.rule-tag')).toHaveText(['Standard']);
});

test('a date’s settings keep what its host saved elsewhere while they were open', async ({ page, server, reader }) => {
  const { token } = reader;
  const path = `/api/dates/${(await server.api('/api/dates', { token, body: {} })).body.code}`;
  await openPage(page, path.replace('/api', ''));
  await button(page, 'Settings').click();
  await page.getByRole('switch', { name: 'Page limit' }).check();
  await server.api(path, { token, method: 'PATCH', body: { name: 'Renamed', rules: { standalones: true } } });
  await expect(page.locator('h1')).toHaveText('Renamed');
  await button(page, 'Save').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  const { date } = (await server.api(path, reader)).body;
  expect(date).toMatchObject({ name: 'Renamed', rules: { standalones: true, max_pages: 400 } });
});

const TWO_HOBBITS = `Title,Author,My Rating,Date Read,Exclusive Shelf
The Hobbit,J. R. R. Tolkien,5,2024/03/09,read
Hobbitten,J. R. R. Tolkien,0,,to-read`;

for (const [side, details] of [
  ['This entry', { status: 'want', rating: null, dateRead: null }],
  ['Already shelved', { status: 'read', rating: 5, dateRead: '2024-03-09' }],
] as const) {
  test(`fixing a match to a shelved book asks first, and keeps the details of “${side}”`, async ({
    page,
    server,
    reader,
  }) => {
    await server.api('/api/imports', { token: reader.token, body: Buffer.from(TWO_HOBBITS) });
    const entries = async () => (await server.api('/api/shelves', reader)).body.entries;
    await openPage(page, '/shelves');
    await button(page, /^Hobbitten/).click();
    await button(page, 'Fix match').click();
    const shelved = button(page, /^The Hobbit.*On your shelves: Read$/);
    await shelved.click();
    await expect(page.getByRole('radio', { name: /This entry.*Hobbitten.*Want to read/ })).toBeVisible();
    await expect(page.getByRole('radio', { name: /Already shelved.*5 out of 5 stars.*9 Mar\w* 2024/ })).toBeVisible();
    await button(page, 'Back').click();
    expect(await entries()).toHaveLength(2);

    await shelved.click();
    await page.getByRole('radio', { name: side }).check();
    await button(page, 'Join the two').click();
    await expect(page.getByRole('link', { name: 'The Hobbit' })).toBeVisible();
    await button(page, 'Done').click();
    await expect(shelvedBooks(page)).toHaveCount(1);
    expect(await entries()).toMatchObject([details]);
  });
}

async function changeInHistory(page: Page, title: string, to: string): Promise<void> {
  await button(page, 'History').click();
  await button(page, `Change ${title}`).click();
  await page.getByRole('group', { name: 'Change to' }).getByRole('button', { name: to }).click();
}

test('a cancelled request shows as that on the deck, and History can make it again', async ({
  deck,
  page,
  server,
  reader,
}) => {
  await deck.open();
  const [title] = await deck.titles();
  await deck.swipe('request');
  await goTo(page, 'Your requests');
  await button(page, `Cancel request for ${title}`).click();
  await expect(page.getByText('Nothing requested yet')).toBeVisible();

  await page.goBack();
  await expect(button(page, `Take back ${title} (Request cancelled)`)).toBeVisible();
  await expect(page.getByRole('list', { name: 'This round' })).toContainText('0 requested');
  await expect(button(page, 'Where to get it')).toHaveCount(0);
  await changeInHistory(page, title!, 'Requested');
  await expect(page.locator('#discard-history-modal li')).toHaveAttribute('data-outcome', 'requested');
  await expect.poll(async () => (await server.api('/api/requests', reader)).body.total).toBe(1);

  await test.step('and so for an earlier round', async () => {
    const { requests } = (await server.api('/api/requests', reader)).body;
    await server.api(`/api/requests/${requests[0].id}`, { token: reader.token, method: 'DELETE' });
    await deck.api('generate', {});
    await deck.open();
    await button(page, 'History').click();
    await expect(page.locator('#discard-history-modal li')).toContainText('Request cancelled');
    await button(page, 'Close').click();
    await changeInHistory(page, title!, 'Requested');
    await expect.poll(async () => (await server.api('/api/requests', reader)).body.total).toBe(1);
  });
});

test('a swipe that leaves a shelf as it was says so', async ({ deck, page, server, reader }) => {
  const [top] = (await deck.skip(0)).recommendations;
  await deck.open();
  await server.api('/api/shelves', { token: reader.token, body: { bookId: top!.bookId, status: 'read', rating: 5 } });
  await deck.swipe('left');
  await expect(page.locator('#toasts')).toHaveText(`“${top!.title}” stays on your Read shelf.`);
});

/** Loves the first card, and opens the deck where a card on screen names it. Returns that book. */
async function openAtReason(deck: DeckPage) {
  const [loved] = (await deck.skip(0)).recommendations;
  const { swipeId } = await deck.api('swipe', {
    recommendationId: loved!.id,
    action: 'right',
    markedAsKnown: true,
    rating: 5,
  });
  await deck.skip(3);
  await deck.open();
  const naming = deck.page.locator('.card-stack .card-reason', { hasText: shortTitle(loved!.title) });
  await expect(naming).not.toHaveCount(0);
  return { title: loved!.title, swipeId, naming };
}

test('a reason goes with the decision behind it, offline too, and the cards stay', async ({ deck, page, context }) => {
  const { title, naming } = await openAtReason(deck);
  const titles = await deck.titles();
  await button(page, 'History').click();
  await button(page, 'Close').click();
  await context.setOffline(true);
  await deck.swipe('up');
  await expect(page.locator('#sync-status')).toHaveText('1 waiting');
  await changeInHistory(page, title, 'Rejected');
  await button(page, 'Close').click();
  await expect(naming).toHaveCount(0);

  await context.setOffline(false);
  await expect(page.locator('#sync-status')).toHaveCount(0);
  await expect(deck.top.locator('.card-reason')).toHaveText((await deck.skip(0)).recommendations[0]!.reason);
  await expect(naming).toHaveCount(0);
  expect((await deck.titles()).slice(0, 2)).toEqual(titles.slice(1));
});

test('a reason that another device made false goes with the next swipe', async ({ deck, server, reader }) => {
  const { naming } = await openAtReason(deck);
  const [entry] = (await server.api('/api/shelves', reader)).body.entries;
  await server.api(`/api/shelves/${entry.id}`, { token: reader.token, method: 'PATCH', body: { rating: 1 } });
  await deck.swipe('up');
  await expect(naming).toHaveCount(0);
});
