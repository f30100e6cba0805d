import type { Page } from '@playwright/test';
import { PHONE } from '../test/browser';
import { TestServer } from '../test/server';
import { expect, PASSWORD, test, testWithoutServer } from './support/fixtures';

const wallOf = (page: Page) => page.getByRole('list', { name: 'Books to choose from' });
const topCard = (page: Page) => page.locator('.card-stack-position-0');

async function createAccount(page: Page, name: string): Promise<void> {
  await page.getByLabel('Name').fill(name);
  await page.getByLabel('Password').fill(PASSWORD);
  await page.getByRole('button', { name: 'Create account' }).click();
}

async function openPhoneDialog(page: Page) {
  await page.getByRole('button', { name: 'Menu' }).click();
  await page.getByRole('button', { name: 'Open on my phone' }).click();
  return page.getByRole('dialog', { name: 'Open on my phone' });
}

test.describe('a fresh install', () => {
  let fresh: TestServer;
  testWithoutServer.afterEach(() => fresh.stop());

  testWithoutServer('goes from one address to a deck that follows the books tapped', async ({ page }) => {
    fresh = await TestServer.start();
    await page.goto(fresh.url);
    await expect(page).toHaveURL(/\/setup$/);
    await createAccount(page, 'Zoë');
    await expect(page).toHaveURL(/\/welcome$/);
    await expect(page.getByText('goodbooks').first()).toBeVisible();

    await wallOf(page).getByRole('button').first().click();
    const related = wallOf(page).getByRole('listitem').nth(1);
    await expect(related.getByText(/^Like /)).toBeVisible();
    await related.getByRole('button').click();

    await page.getByRole('searchbox').fill('hail mary');
    await page
      .getByRole('list', { name: 'Search results' })
      .getByRole('button', { name: /^Project Hail Mary/ })
      .click();
    await page.getByRole('button', { name: 'Back to all books' }).click();
    await expect(wallOf(page).getByRole('button', { pressed: true })).toHaveCount(3);
    await page.reload();
    await expect(wallOf(page).getByRole('button', { pressed: true })).toHaveCount(3);

    await page.getByRole('button', { name: 'Deal my deck' }).click();
    await expect(topCard(page)).toBeVisible();
    const saved = await (await page.request.get(`${fresh.url}/api/bookdate/preferences`)).json();
    const deck = await (await page.request.get(`${fresh.url}/api/bookdate/recommendations`)).json();
    expect(saved.favoriteBookIds).toHaveLength(3);
    expect(saved.favoriteBookIds).toContain(deck.recommendations[0].becauseOf[0]);

    await expect((await openPhoneDialog(page)).getByLabel('Command')).toHaveValue('npm start -- --lan');
    await page.goto(`${fresh.url}/shelves`);
    await expect(page.getByRole('region', { name: 'Your favourites' }).getByRole('listitem')).toHaveCount(3);
    await page.goto(`${fresh.url}/setup`);
    await expect(page).toHaveURL(/\/bookdate$/);
  });

  testWithoutServer(
    'with a public address needs the link from the terminal, and offers a QR code',
    async ({ page }) => {
      fresh = await TestServer.start({ env: { BOOKDATE_URL: 'http://books.test' } });
      await page.goto(fresh.url);
      await expect(page.getByRole('heading', { name: 'Use the set-up link' })).toBeVisible();

      await page.goto(fresh.url + /\/setup\?token=\S+/.exec(fresh.output)![0]);
      await createAccount(page, 'Admin');
      await page.getByRole('button', { name: 'Skip for now' }).click();
      const dialog = await openPhoneDialog(page);
      await expect(dialog.getByRole('img', { name: /^QR code for http:\/\/books\.test/ })).not.toHaveJSProperty(
        'naturalWidth',
        0,
      );
      await dialog.getByRole('button', { name: 'Copy' }).click();
      await expect(dialog.getByRole('button', { name: 'Copied' })).toBeVisible();
      await page.keyboard.press('Escape');
      await expect(page.getByRole('button', { name: 'Menu' })).toBeFocused();
    },
  );
});

test.describe('a newcomer on a phone', () => {
  test.use(PHONE);

  test('can skip, and is not asked again', async ({ page, reader }) => {
    await page.goto('/');
    await expect(page.getByText(reader.name)).toBeVisible();
    await expect(page.getByText('goodbooks')).toHaveCount(0);
    await page.getByRole('button', { name: 'Skip for now' }).tap();
    await expect(topCard(page)).toBeVisible();
    await page.goto('/');
    await expect(page).toHaveURL(/\/bookdate$/);
  });

  test('can bring an export', async ({ page, server, reader }) => {
    await page.goto('/welcome');
    await page.getByRole('button', { name: /^Import from/ }).tap();
    const buffer = Buffer.from('Title,Author,My Rating,Exclusive Shelf\nBeach Read,Emily Henry,5,read\n');
    await page.locator('input[type=file]').setInputFiles({ name: 'library.csv', mimeType: 'text/csv', buffer });
    await page.getByRole('button', { name: /^Import 1 / }).tap();
    await page.getByRole('button', { name: 'Undo import' }).tap();
    await page.getByRole('button', { name: 'Undo it' }).tap();
    await expect(page.getByRole('button', { name: 'Skip for now' })).toBeVisible();
    await page.locator('input[type=file]').setInputFiles({ name: 'library.csv', mimeType: 'text/csv', buffer });
    await page.getByRole('button', { name: /^Import 1 / }).tap();
    await page.getByRole('button', { name: 'Deal my deck' }).tap();
    await expect(topCard(page)).toContainText('Beach Read');
    expect((await server.api('/api/shelves', { token: reader.token })).body.total).toBe(1);
  });

  test('keeps their choices when saving fails', async ({ page, context, reader: _reader }) => {
    await page.goto('/welcome');
    await wallOf(page).getByRole('button').first().tap();
    await expect(page.getByText(/^Like /).first()).toBeVisible();
    await context.setOffline(true);
    await page.getByRole('button', { name: 'Deal my deck' }).tap();
    await expect(page.getByRole('main').getByRole('alert')).toContainText('cannot be reached');
    await context.setOffline(false);
    await page.getByRole('button', { name: 'Deal my deck' }).tap();
    await expect(topCard(page)).toContainText(/, like |: you liked /);
  });
});
