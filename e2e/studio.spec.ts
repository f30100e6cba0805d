import type { Page } from '@playwright/test';
import { freePort, spawnCommand } from '../test/server';
import { expect, test as base } from './support/fixtures';
import { button, openPage } from './support/reader-pages';

interface Studio {
  page: Page;
  origin: string;
}

const test = base.extend<{ studio: Studio }>({
  studio: async ({ browser, server }, use) => {
    const port = await freePort();
    const origin = `http://127.0.0.1:${port}`;
    const command = spawnCommand(['studio', '--port', String(port), '--no-open'], server.env);
    // Wide enough for every column, which Studio draws only when in view.
    const page = await browser.newPage({ viewport: { width: 8400, height: 400 } });
    const outside: string[] = [];
    await page.route(
      (url) => url.origin !== origin,
      (route) => {
        outside.push(route.request().url());
        return route.abort();
      },
    );
    try {
      await expect.poll(() => command.output.stdout, { timeout: 60_000 }).toContain('running at');
      await use({ page, origin });
      expect(outside).toEqual([]);
    } finally {
      await page.close();
      command.child.kill();
      await command.finished;
    }
  },
});

async function typeRow({ page, origin }: Studio, table: string, cells: Record<string, string>) {
  await page.goto('about:blank');
  await page.goto(`${origin}/#schema=public&table=${table}&view=table`);
  await page.getByRole('button', { name: 'Insert row' }).click();
  for (const [column, value] of Object.entries(cells)) {
    await page.locator(`tbody tr:first-child td[data-grid-column-id="${column}"]`).dblclick();
    await page.getByRole('dialog').getByRole('textbox').fill(value);
    await page.keyboard.press('Enter');
    await expect(page.getByRole('dialog')).toBeHidden();
  }
  await page.getByRole('button', { name: 'Save 1 row' }).click();
  await page.getByRole('button', { name: 'yes, write to db' }).click();
}

async function insertRow(studio: Studio, table: string, cells: Record<string, string>) {
  await typeRow(studio, table, cells);
  await expect(studio.page.getByRole('button', { name: 'Save 1 row' })).toBeHidden();
}

test('rows typed in Prisma Studio are found and dealt while the app runs', async ({ page, studio, server, reader }) => {
  const search = async (q: string) => (await server.api(`/api/books?q=${q}`, { token: reader.token })).body.books[0];

  await insertRow(studio, 'books', { author: 'Studio Typist', title: 'A Quillwort Almanac' });
  await expect.poll(async () => (await search('quillwort'))?.author).toBe('Studio Typist');
  const deck = (await server.api('/api/bookdate/recommendations', { token: reader.token })).body;
  expect(deck.recommendations).toContainEqual(expect.objectContaining({ title: 'A Quillwort Almanac' }));

  const sequel = await search('the+two+towers');
  await insertRow(studio, 'recommendations', { book_id: sequel.id, reader_id: reader.id });
  await expect.poll(async () => (await server.sql('SELECT FROM recommendations WHERE round IS NULL')).length).toBe(1);
  await page.goto('/bookdate');
  await expect(page.locator('.card-stack-position-0')).toContainText('The Two Towers');
  await expect(page.getByText('1 / 21')).toBeVisible();
});

test('an odd row is refused by name, or else skipped and shown to the admin', async ({
  page,
  studio,
  server,
  admin,
}) => {
  await typeRow(studio, 'books', { author: 'Studio Typist', title: 'Odd', tags: '["cosy", null]' });
  await expect(studio.page.getByText('"insert" operation failed')).toBeVisible();
  await studio.page.getByRole('link', { name: 'Console' }).click();
  await expect(studio.page.getByText('books_tags_is_a_flat_list_without_nulls').first()).toBeVisible();

  const rules = { exclude_tags: ['horror', 'gore'] };
  await server.sql('INSERT INTO preferences (reader_id, rules) VALUES ($1, $2)', [admin.id, rules]);
  await server.sql(`INSERT INTO repairs (table_name, row_key, column_name, cause, old_value, new_value)
    VALUES ('books', 'id = 1', 'tags', 'books_tags_is_a_flat_list_without_nulls', '{cosy,NULL}', '{cosy}')`);
  await openPage(page, '/bookdate');
  await expect(page.getByText('No Horror')).toBeVisible();

  await openPage(page, '/admin');
  await page.getByRole('link', { name: 'See which' }).click();
  await expect(page.getByRole('region', { name: 'Skipped' })).toContainText('"gore" is not a known tag');
  await expect(page.getByRole('region', { name: 'Repaired' })).toContainText('{cosy,NULL}');
  await server.sql(`UPDATE preferences SET rules = '{}'`);
  await button(page, 'Dismiss').click();
  await expect(page.getByRole('heading', { name: 'All in order' })).toBeVisible();
});
