import type { TestServer } from '../test/server';
import { expect, test, type TestReader } from './support/fixtures';

async function idOf(server: TestServer, { token }: TestReader, title: string): Promise<string> {
  const { body } = await server.api(`/api/books?q=${encodeURIComponent(title)}`, { token });
  return body.books.find((book: { title: string }) => book.title === title).id;
}

test('a rating on one book’s page explains the next in its series', async ({ page, server, reader }) => {
  await page.goto(`/books/${await idOf(server, reader, 'Dune')}`);
  await expect(page.getByRole('region', { name: 'Why this' })).toContainText('Nothing else on your shelves');
  await expect(page.getByText('model-written')).toBeVisible();
  await expect(page.getByRole('region', { name: 'More like this' }).getByRole('link')).toHaveCount(12);

  await page.getByRole('button', { name: '5 stars' }).click();
  await expect(page.getByRole('button', { name: 'Read', exact: true })).toHaveAttribute('aria-pressed', 'true');
  const next = page.getByRole('region', { name: 'The series in order' }).getByRole('listitem').nth(1);
  await expect(next).toContainText('Book 2, next for you');
  await next.getByRole('link').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Dune Messiah');
  await expect(page.getByRole('region', { name: 'Why this' })).toContainText('Next in the series: you loved Dune');

  await page.getByRole('button', { name: 'Request' }).click();
  await expect(page.getByRole('button', { name: 'Want to read' })).toHaveAttribute('aria-pressed', 'true');
  for (const id of ['nothing', '100%25']) expect((await page.goto(`/books/${id}`))!.status()).toBe(404);
});

test('asking for less of a genre changes the deck, and can be taken back', async ({ page, server, reader }) => {
  const { token } = reader;
  await page.goto('/taste');
  await expect(page.getByRole('heading', { name: 'Nothing learned yet' })).toBeVisible();

  const favoriteBookIds = [await idOf(server, reader, 'Dune'), await idOf(server, reader, 'Beach Read')];
  await server.api('/api/bookdate/preferences', { token, method: 'PUT', body: { favoriteBookIds } });
  async function romancesDealt(): Promise<number> {
    const { body } = await server.api('/api/bookdate/recommendations', { token });
    return body.recommendations.filter((card: { tags: string[] }) => card.tags.includes('romance')).length;
  }
  const before = await romancesDealt();
  expect(before).toBeGreaterThan(4);

  await page.reload();
  await expect(page.getByRole('region', { name: 'Authors' })).toContainText('Frank Herbert');
  const less = page.getByRole('group', { name: 'romance', exact: true }).getByRole('button', { name: 'Less' });
  await less.click();
  await expect.poll(romancesDealt).toBeLessThan(before / 2);

  await page.reload();
  await expect(less).toHaveAttribute('aria-pressed', 'true');
  await less.click();
  await expect.poll(romancesDealt).toBe(before);
});
