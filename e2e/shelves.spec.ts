import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import iconv from 'iconv-lite';
import { expect, test } from './support/fixtures';
import { openPage } from './support/reader-pages';

const HISTORY = `Title,Author,ISBN13,My Rating,Date Read,Exclusive Shelf
Pride and Prejudice,Jane Austen,,5,2024/03/09,read
"Dune (Dune, #1)",Frank Herbert,,0,,to-read
Piranesi,Susanna Clarke,,0,,to-read
Hobbitten,J. R. R. Tolkien,,4,,read
,Nobody,,0,,read`;

test.use({ actionTimeout: 30_000 });

const books = (page: Page) => page.getByRole('list', { name: 'Books', exact: true }).getByRole('listitem');
const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });

/** The page asks for its counts once it is interactive. */
async function openShelves(page: Page, query = ''): Promise<void> {
  await Promise.all([
    page.waitForResponse('**/api/shelves/counts', { timeout: 30_000 }),
    page.goto(`/shelves${query}`),
  ]);
}

test('a file is previewed, imported and undone', async ({ page, reader, server }) => {
  await openShelves(page);
  await button(page, 'Import your books').click();
  const drop = page.getByLabel('Drop your export here');
  await drop.setInputFiles({ name: 'photo.csv', mimeType: 'text/csv', buffer: Buffer.from('%PDF-1.7') });
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('not a text file');

  const polish = iconv.encode('Title,Author\nZłoty pociąg,Łucja Żak', 'windows-1250');
  await drop.setInputFiles({ name: 'polish.csv', mimeType: 'text/csv', buffer: polish });
  await page.getByText('Letters look wrong?').click();
  await page.getByLabel('The file’s encoding').selectOption('windows-1250');
  await expect(page.getByText('Złoty pociąg · Łucja Żak')).toBeVisible();
  await button(page, 'Back').click();

  await drop.setInputFiles({ name: 'export.csv', mimeType: 'text/csv', buffer: Buffer.from(HISTORY) });
  await page.getByText('1 row skipped').click();
  await expect(page.getByText('Row 6. It has no title.')).toBeVisible();
  expect((await server.api('/api/shelves', reader)).body.total).toBe(0);

  await button(page, 'Import 4 books').click();
  await button(page, 'Done').click();
  await expect(books(page)).toHaveCount(4);

  await button(page, 'Import').click();
  await button(page, 'Undo import').click();
  await expect(page.getByText('This takes 4 books off your shelves.')).toBeVisible();
  await button(page, 'Undo it').click();
  await expect(page.getByText('Nothing shelved yet')).toBeAttached();
});

test('a pasted list asks what it leaves open', async ({ page, reader, server }) => {
  await openShelves(page);
  await button(page, 'Import').click();
  await page.getByLabel('Paste a list').check();
  await page.getByRole('textbox', { name: 'Your books' }).fill('Piranesi by Susanna Clarke\nDeath by Chocolate Cake');
  await button(page, 'Preview').click();
  await button(page, 'Edit Death').click();
  await button(page, 'It is all the title').click();
  await button(page, 'Save').click();
  await expect(button(page, 'Edit Death by Chocolate Cake')).toBeVisible();
  await page.getByRole('radio', { name: 'Want to read' }).click();
  await expect(page.getByRole('radio', { name: 'Want to read' })).toBeChecked();
  await expect(page.getByRole('progressbar')).toHaveCount(0);
  await button(page, 'Import 2 books').click();
  await expect(page.getByRole('heading', { name: '2 books imported' })).toBeVisible();
  expect((await server.api('/api/shelves?shelf=want', reader)).body.total).toBe(2);
});

test('the reader names the columns and shelves of a sheet in an unknown language', async ({ page, reader, server }) => {
  await openShelves(page);
  await button(page, 'Import').click();
  const buffer = Buffer.from('Kitap;Yazar;Durum\nPiranesi;Susanna Clarke;okudum\nEmma;Jane Austen;okuyorum\n');
  await page.getByLabel('Drop your export here').setInputFiles({ name: 'a.csv', mimeType: 'text/csv', buffer });
  await page.getByLabel('Kitap').selectOption('Title');
  await page.getByLabel('Yazar').selectOption('Author');
  await page.getByLabel('Durum').selectOption('Status');
  await button(page, 'Preview').click();
  await page.setViewportSize({ width: 360, height: 560 });
  await expect(button(page, 'Import 2 books')).toBeInViewport();
  await page.getByLabel('okudum').selectOption('read');
  await page.getByLabel('okuyorum').selectOption('reading');
  await expect(page.getByText('does not say whether you read')).toHaveCount(0);
  await button(page, 'Import 2 books').click();
  await expect(page.getByRole('heading', { name: '2 books imported' })).toBeVisible();
  expect((await server.api('/api/shelves?sort=title', reader)).body.entries).toMatchObject([
    { title: 'Emma', status: 'reading', bookId: expect.any(String) },
    { title: 'Piranesi', status: 'read' },
  ]);
});

test('a book is found, matched, rated, moved and exported', async ({ page, reader, server }) => {
  await server.api('/api/imports', { token: reader.token, body: Buffer.from(HISTORY) });
  await openShelves(page);
  await page.getByLabel('Filter').selectOption('Not matched');
  await expect(books(page)).toHaveCount(1);
  await button(page, /^Hobbitten/).click();
  await button(page, 'Fix match').click();
  await page.getByLabel('Search the catalogue').fill('hobbit');
  await page.getByRole('list', { name: 'Catalogue books' }).getByRole('button').first().click();
  await expect(page.getByRole('link', { name: /The Hobbit/ })).toBeVisible();
  await button(page, 'Done').click();
  await button(page, 'Clear search and filter').click();

  await page.getByRole('radio', { name: 'List' }).check();
  await page.getByRole('group', { name: 'Your rating of Piranesi' }).getByLabel('4 stars').click();
  await page.getByLabel('Shelf for Dune').selectOption('Reading');
  await button(page, 'Reading 1').click();
  await expect(books(page)).toHaveText([/Dune/]);
  await openShelves(page, new URL(page.url()).search);
  await expect(page.getByLabel('Shelf for Dune')).toHaveValue('reading');

  await button(page, 'Export').click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'Download CSV' }).click(),
  ]);
  expect(readFileSync(await download.path(), 'utf8')).toMatch(/Piranesi,Susanna Clarke,.*,4,.*,read,/);
});

test('a change that cannot be saved is taken back, and says so', async ({ page, reader, server, context }) => {
  await server.api('/api/imports', { token: reader.token, body: Buffer.from(HISTORY) });
  await openShelves(page);
  await button(page, /^Dune/).click();
  await context.setOffline(true);
  const shelf = page.getByRole('dialog').getByLabel('Shelf');
  await shelf.selectOption('Passed');
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('Not saved');
  await expect(shelf).toHaveValue('want');
});

test('"Pick from my want-to-read" deals that shelf alone', async ({ page, reader, server }) => {
  await server.api('/api/imports', { token: reader.token, body: Buffer.from(HISTORY) });
  await openShelves(page);
  await button(page, 'Pick from my want-to-read').click();
  await page.waitForURL('**/bookdate');
  const { recommendations } = (await server.api('/api/bookdate/recommendations', reader)).body;
  expect(recommendations.map(({ title }: { title: string }) => title).sort()).toEqual(['Dune', 'Piranesi']);
});

test('a book that the catalogue lacks is added from a search, renamed and dealt', async ({ page, reader, server }) => {
  const sequel = { title: 'Neap (Qwertide, #2)', author: 'Ida Venn', status: 'want' };
  await server.api('/api/shelves', { token: reader.token, body: sequel });
  // A missing title may read as a wish, which finds other books.
  await page.goto('/search?q=dragons');
  await expect(button(page, 'Deal me these')).toBeVisible();
  await expect(button(page, 'Add a book')).toBeVisible();
  await openPage(page, '/search?q=Zzyzx Rod');
  await expect(page.getByRole('heading', { name: 'No such book here' })).toBeVisible();
  await button(page, 'Add a book').click();
  await page.getByLabel('Author', { exact: true }).fill('Ida Venn');
  await page.getByLabel('Title', { exact: true }).fill('Zzyzx Rod (Roads, #2)');
  await button(page, 'Add').click();
  await button(page, 'Edit title and author').click();
  await expect(page.getByLabel('Title', { exact: true })).toHaveValue('Zzyzx Rod (Roads, #2)');
  await page.getByLabel('Title', { exact: true }).fill('Zzyzx Road');
  await button(page, 'Save').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Zzyzx Road');
  await expect(page).toHaveTitle(/^Zzyzx Road/);
  await page.goBack();
  await expect(books(page)).toHaveText([/Zzyzx Road/]);

  await openShelves(page);
  await button(page, 'Pick from my want-to-read').click();
  await expect(page.getByRole('heading', { name: 'Zzyzx Road' })).toBeVisible();
  await button(page, '1 of 2 wanted').click();
  await expect(page.getByRole('dialog')).toContainText('1 waits until you have read an earlier volume');
});

test('a request shows its state, and can be cancelled', async ({ page, reader, server }) => {
  await server.api('/api/imports', { token: reader.token, body: Buffer.from(HISTORY) });
  await openShelves(page);
  await button(page, /^Piranesi/).click();
  await button(page, 'Request').click();
  await button(page, 'Done').click();
  await button(page, 'Requested 1').click();
  await expect(books(page)).toHaveText([/Piranesi.*Waiting for approval/]);
  await button(page, 'Cancel request for Piranesi').click();
  await expect(page.getByText('Nothing on this shelf')).toBeVisible();
});

test('10,000 books are drawn a screenful at a time, down to the last', async ({ page, reader, server }) => {
  await server.sql(
    `INSERT INTO shelf_entries (reader_id, title, author, status, match_fixed)
     SELECT $1, 'Book ' || lpad(number::text, 5, '0'), 'Ian Perl', 'read', true FROM generate_series(1, 10000) number`,
    [reader.id],
  );
  await openShelves(page, '?sort=title');
  for (const layout of ['Covers', 'List']) {
    await page.getByRole('radio', { name: layout }).check();
    await expect(async () => {
      await page.evaluate(() => scrollTo(0, document.documentElement.scrollHeight));
      await expect(button(page, /^Book 10000/)).toBeInViewport({ timeout: 2000 });
    }).toPass();
    expect(await books(page).count()).toBeLessThan(100);
  }
});

test('the commands import for a reader, and recommend without storing', async ({ server }) => {
  const { name, token } = await server.addReader();
  const file = 'test/fixtures/history/storygraph.csv';
  const [imported, recommended, missing] = await Promise.all([
    server.command(['import', file, '--reader', name, '--json']),
    server.command(['recommend', '--history', file, '--count', '3']),
    server.command(['import', 'no-such.csv', '--reader', name]),
  ]);
  expect(JSON.parse(imported.stdout)).toMatchObject({ format: 'storygraph', rows: 3, imported: 3 });
  expect((await server.api('/api/shelves', { token })).body.total).toBe(3);
  expect(recommended.stdout.match(/^ +\d\. .+ by .+$/gm)).toHaveLength(3);
  expect(missing).toMatchObject({ status: 1, stderr: expect.stringContaining('no such file') });
});
