import type { Page } from '@playwright/test';
import { startFakeGoodbooks } from '../test/fake-goodbooks';
import { startFakeOpenLibrary } from '../test/fake-openlibrary';
import type { FakeServer } from '../test/fake-server';
import { ADMIN_TOKEN, spawnCommand } from '../test/server';
import { test as base, expect, signInAdmin } from './support/fixtures';

const GOODBOOKS_SIZE = 1200;

const test = base.extend<{ library: FakeServer }>({
  library: async ({ browserName: _browserName }, use) => {
    const library = await startFakeOpenLibrary([
      { id: 1, title: 'Zugzwang Orchard', author: 'Mira Voss', coverId: 42 },
      { id: 2, title: 'Xebec Days', author: 'Ian Perl', coverId: 43, editions: [{ isbn_13: ['9780306406157'] }] },
    ]);
    await use(library);
    await library.close();
  },
  serverEnv: async ({ library }, use) => {
    const goodbooks = await startFakeGoodbooks(GOODBOOKS_SIZE);
    await use({ BOOKDATE_OPENLIBRARY_URL: library.url, BOOKDATE_GOODBOOKS_URL: goodbooks.url });
    await goodbooks.close();
  },
});

test.beforeEach(({ server, context }) => signInAdmin(server, context));

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const results = (page: Page) => page.getByRole('list', { name: 'Books' }).getByRole('link');

test('search forgives a typo, and going back keeps it', async ({ page, server }) => {
  await page.goto(`${server.url}/search`);
  await page.getByRole('searchbox').fill('weir hial mary');
  await expect(page).toHaveURL(/q=weir/);
  await expect(results(page).first()).toContainText('Project Hail Mary');
  await results(page).first().click();
  await expect(page.getByText('model-written')).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('searchbox')).toHaveValue('weir hial mary');
  await expect(results(page).first()).toContainText('Project Hail Mary');
});

test('the admin adds a list, then edits, merges and hides its books', async ({ page, server }) => {
  await page.goto(`${server.url}/admin/catalogue`);
  const list = 'Title;Author\nXebec Days;Ian Perl\nLes Jours du xebec;Ian Perl\nNo Author;';
  await expect(page.getByLabel('Add your own list')).toBeEnabled();
  await page
    .getByLabel('Add your own list')
    .setInputFiles({ name: 'ours.csv', mimeType: 'text/csv', buffer: Buffer.from(list) });
  await expect(page.getByText('Row 4, No Author: It has no author.')).toBeVisible();
  await button(page, 'Add 2 books').click();
  await expect(page.getByText('Your lists').first()).toBeVisible();

  // Prisma Studio can store all of this, and the editor would refuse it.
  await server.sql(
    `UPDATE books SET language = 'Old Entish', pages = 500000, series_name = 'Sails', series_position = -1
     WHERE title = 'Xebec Days'`,
  );
  const [duplicate] = await server.sql(`SELECT id FROM books WHERE title = 'Les Jours du xebec'`);
  await page.getByRole('searchbox', { name: 'Find a book' }).fill('xebec');
  await button(page, 'Edit Xebec Days').click();
  await page.getByLabel('Year').fill('1999');
  await page.getByRole('dialog').getByRole('button', { name: 'Save' }).click();
  await button(page, 'Hide Xebec Days').click();
  await expect(button(page, 'Show Xebec Days')).toBeVisible();
  const found = async () => (await server.api('/api/books?q=xebec', { token: ADMIN_TOKEN })).body.books;
  expect(await found()).toMatchObject([{ title: 'Les Jours du xebec' }]);

  await button(page, 'Merge Les Jours du xebec').click();
  await page.getByRole('radio', { name: /Xebec Days/ }).check();
  await expect(page.getByText('The book to keep is hidden')).toBeVisible();
  await button(page, 'Merge').click();
  await expect(button(page, 'Merge Les Jours du xebec')).toBeHidden();
  await button(page, 'Show Xebec Days').click();
  await expect(button(page, 'Hide Xebec Days')).toBeVisible();
  const books = await found();
  expect(books).toMatchObject([{ title: 'Xebec Days', year: 1999 }]);

  await page.goto(`${server.url}/books/${duplicate!.id}`);
  await expect(page).toHaveURL(`/books/${encodeURIComponent(books[0].id)}`);
});

test('goodbooks survives being killed halfway, and one click finishes it', async ({ page, server }) => {
  const count = async (): Promise<number> =>
    (await server.api('/api/admin/catalogue', { token: ADMIN_TOKEN })).body.books;
  const before = await count();
  const { child, output, finished } = spawnCommand(['catalogue', 'add', 'goodbooks'], server.env);
  child.stderr.on('data', () => output.stderr.includes('Storing books') && child.kill('SIGKILL'));
  expect((await finished).status).toBeNull();
  // On a busy machine the signal may come after the last step.
  expect([before, before + GOODBOOKS_SIZE]).toContain(await count());
  expect((await server.api('/api/bookdate/recommendations', await server.addReader())).body.remaining).toBe(20);

  await page.goto(`${server.url}/admin/catalogue`);
  await page.getByRole('button', { name: /^(Add|Update) goodbooks$/ }).click();
  await expect(page.getByRole('progressbar', { name: 'Adding goodbooks' })).toBeVisible();
  await expect(button(page, 'Update goodbooks')).toBeVisible({ timeout: 90_000 });
  await expect(page.getByText('CC BY-SA 4.0')).toBeVisible();
  await button(page, 'Add Open Library’s books').click();
  await expect(page.getByRole('dialog')).toContainText('11 GB');
  expect(await count()).toBe(before + GOODBOOKS_SIZE);
});

test('once Open Library is on, a book found there is added with one tap', async ({ page, server, library }) => {
  const origins = new Set<string>();
  page.on('request', (request) => origins.add(new URL(request.url()).origin));
  await page.goto(`${server.url}/search?q=zugzwang`);
  await page.getByRole('link', { name: 'Add more books' }).click();
  expect(library.requests).toEqual([]);
  await Promise.all([
    page.waitForResponse('**/lookups'),
    page.getByRole('switch', { name: 'Connect to Open Library' }).check(),
  ]);

  await page.goto(`${server.url}/search?q=zugzwang`);
  await button(page, 'Add Zugzwang Orchard').click();
  await expect(page.getByRole('link', { name: 'Added: open Zugzwang Orchard' })).toBeFocused();
  await expect(async () => {
    await page.reload();
    await expect(results(page).locator('img')).toHaveJSProperty('naturalWidth', 600, { timeout: 5000 });
  }).toPass();
  expect([...origins]).toEqual([server.url]);
});

test('after an import, one tap turns Open Library on, and an unknown book gains its cover', async ({
  page,
  server,
  library,
}) => {
  await page.goto(`${server.url}/shelves`);
  await expect(async () => {
    await button(page, 'Import').click();
    await expect(page.getByRole('dialog')).toBeVisible({ timeout: 1000 });
  }).toPass();
  const list = 'Title,Author,ISBN13,Exclusive Shelf\nXebec Days,Ian Perl,9780306406157,to-read';
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'mine.csv', mimeType: 'text/csv', buffer: Buffer.from(list) });
  await button(page, 'Import 1 book').click();
  await expect(page.getByText('1 of your books is unknown here')).toBeVisible();
  await expect(page.getByText('It is sent the ISBNs')).toBeVisible();
  expect(library.requests).toEqual([]);
  await button(page, 'Turn on Open Library').click();
  await expect(page.getByText('Open Library filled in 1 of your books.')).toBeVisible();
  expect((await page.request.get('/api/admin/catalogue').then((reply) => reply.json())).lookups.webCovers).toBe(true);
  await button(page, 'Done').click();
  await expect(page.getByRole('main').locator('img').first()).toHaveJSProperty('naturalWidth', 600);
});

test('a list shows what it would change, renames nothing, and can be removed', async ({ page, server }) => {
  const hobbit = async () => (await server.api('/api/books?q=the hobbit', { token: ADMIN_TOKEN })).body.books[0];
  const before = await hobbit();
  await page.goto(`${server.url}/admin/catalogue`);
  const list = 'title,author,pages\nthe hobbit,tolkien,999\nEmma,"Austen, Jane",\nXebec Days,Ian Perl,210';
  await expect(page.getByLabel('Add your own list')).toBeEnabled();
  await page
    .getByLabel('Add your own list')
    .setInputFiles({ name: 'ours.csv', mimeType: 'text/csv', buffer: Buffer.from(list) });
  await expect(page.getByRole('dialog')).toContainText(`${before.pages} → 999`);
  await expect(page.getByRole('dialog')).toContainText('Stays. The list has “Emma, by Austen, Jane”');
  await button(page, 'Add 1, update 2').click();
  await expect(button(page, 'Remove ours.csv')).toBeVisible();
  expect(await hobbit()).toEqual({ ...before, pages: 999 });

  await button(page, 'Remove ours.csv').click();
  await button(page, 'Remove list').click();
  await expect(button(page, 'Remove ours.csv')).toBeHidden();
  expect(await hobbit()).toEqual(before);
});
