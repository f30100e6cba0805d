import type { Page } from '@playwright/test';
import { freePort, spawnCommand } from '../test/server';
import { expect, test } from './support/fixtures';

async function insertRow(studio: Page, origin: string, table: string, cells: Record<string, string>) {
  await studio.goto('about:blank');
  await studio.goto(`${origin}/#schema=public&table=${table}&view=table`);
  await studio.getByRole('button', { name: 'Insert row' }).click();
  for (const [column, value] of Object.entries(cells)) {
    await studio.locator(`tbody tr:first-child td[data-grid-column-id="${column}"]`).dblclick();
    await studio.getByRole('dialog').getByRole('textbox').fill(value);
    await studio.keyboard.press('Enter');
    await expect(studio.getByRole('dialog')).toBeHidden();
  }
  await studio.getByRole('button', { name: 'Save 1 row' }).click();
  await studio.getByRole('button', { name: 'yes, write to db' }).click();
  await expect(studio.getByRole('button', { name: 'Save 1 row' })).toBeHidden();
}

test('rows typed in Prisma Studio are found and dealt while the app runs', async ({
  page,
  browser,
  server,
  reader,
}) => {
  const port = await freePort();
  const origin = `http://127.0.0.1:${port}`;
  const command = spawnCommand(['studio', '--port', String(port), '--no-open'], server.env);
  // Wide enough for every column, which Studio draws only when in view.
  const studio = await browser.newPage({ viewport: { width: 5400, height: 400 } });
  // Studio's page reports its launch to Prisma.
  await studio.route(
    (url) => url.origin !== origin,
    (route) => route.abort(),
  );
  const search = async (q: string) => (await server.api(`/api/books?q=${q}`, { token: reader.token })).body.books[0];

  try {
    await expect.poll(() => command.output.stdout, { timeout: 60_000 }).toContain('running at');
    await insertRow(studio, origin, 'books', { author: 'Studio Typist', title: 'A Quillwort Almanac' });
    await expect.poll(async () => (await search('quillwort'))?.author).toBe('Studio Typist');
    const deck = (await server.api('/api/bookdate/recommendations', { token: reader.token })).body;
    expect(deck.recommendations).toContainEqual(expect.objectContaining({ title: 'A Quillwort Almanac' }));

    const sequel = await search('the+two+towers');
    await insertRow(studio, origin, 'recommendations', { book_id: sequel.id, reader_id: reader.id });
    await expect.poll(async () => (await server.sql('SELECT FROM recommendations WHERE round IS NULL')).length).toBe(1);
    await page.goto('/bookdate');
    await expect(page.locator('.card-stack-position-0')).toContainText('The Two Towers');
    await expect(page.getByText('1 / 21')).toBeVisible();
  } finally {
    await studio.close();
    command.child.kill();
    await command.finished;
  }
});
