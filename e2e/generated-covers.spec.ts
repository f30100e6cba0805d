import type { Page } from '@playwright/test';
import sharp from 'sharp';
import type { Book } from '../src/contracts/book';
import { makeBook } from '../test/factories';
import { expect, test } from './support/fixtures';

const TITLES = [
  'She',
  'The Fortunes and Misfortunes of the Famous Moll Flanders Who Was Born in Newgate and During a Life of Continued Variety',
  'Sapiens: A Brief History of Humankind',
  'Donaudampfschifffahrtsgesellschaftskapitän',
  'Преступление и наказание',
  '色彩を持たない多崎つくると、彼の巡礼の年',
  'موسم الهجرة إلى الشمال',
  'गोदान और अन्य कहानियाँ',
];
const GENRES = ['literary', 'fantasy', 'science-fiction', 'thriller', 'romance', 'classics', 'science'];

/** Shows `books` as the welcome's search results. */
async function display(page: Page, books: Book[]) {
  await page.route('**/api/books?*', (route) => route.fulfill({ json: { books } }));
  await page.goto('/welcome');
  await page.getByRole('searchbox').fill('anything');
  const covers = page.getByRole('list', { name: 'Search results' }).locator('.cover');
  await expect(covers).toHaveCount(books.length);
  return covers;
}

test('lettering stays on the board, in any script and genre', async ({ page, reader: _reader }) => {
  const books = TITLES.flatMap((title) =>
    GENRES.map((genre) => makeBook({ title, author: `${genre} author`, tags: [genre] })),
  );
  const covers = await display(page, books);
  const lines = await covers.locator('[data-text]').evaluateAll((elements) =>
    elements.map((element) => {
      const line = element.getBoundingClientRect();
      const board = element.closest('.cover')!.getBoundingClientRect();
      const margin = Math.min(
        line.left - board.left,
        board.right - line.right,
        line.top - board.top,
        board.bottom - line.bottom,
      );
      return { text: element.getAttribute('data-text'), margin };
    }),
  );
  expect(lines.length).toBeGreaterThan(books.length * 2);
  expect(lines.filter(({ margin }) => margin <= 0)).toEqual([]);
});

test('a real image fades in, and a broken or blank one never shows', async ({ page, reader: _reader }) => {
  const picture = (size: number) =>
    sharp({ create: { width: size, height: size, channels: 3, background: 'teal' } })
      .png()
      .toBuffer();
  const bodies = { real: await picture(60), blank: await picture(1), broken: Buffer.from('not an image') };
  for (const [name, body] of Object.entries(bodies))
    await page.route(`**/${name}.png`, (route) => route.fulfill({ body }));

  const covers = await display(
    page,
    Object.keys(bodies).map((name) => makeBook({ coverUrl: `/${name}.png` })),
  );
  const images = await covers.locator('img').all();
  for (const image of images) await expect(image).toHaveJSProperty('complete', true);
  for (const [place, opacity] of ['1', '0', '0'].entries()) await expect(images[place]!).toHaveCSS('opacity', opacity);
  await expect(images[0]!, 'a square image is shown whole').toHaveCSS('object-fit', 'contain');
});
