import { expectAccessible } from './support/accessible';
import { expect, test } from './support/deck-page';
import { bookIdOf, button, openPage } from './support/reader-pages';

// Half past ten in the morning of the next day, for this reader.
const NOW = new Date('2026-03-09T21:30:00Z');
test.use({ timezoneId: 'Pacific/Auckland', contextOptions: { reducedMotion: 'reduce' } });

test('a book’s page dates it by the reader’s day, and takes back its rating, request and shelf', async ({
  page,
  server,
  reader: { token },
}) => {
  const bookId = await bookIdOf(server, 'Dune');
  const shelved = async () => (await server.api('/api/shelves', { token })).body.entries;
  await server.api('/api/requests', { token, body: { bookId } });
  await page.clock.setFixedTime(NOW);
  await openPage(page, `/books/${bookId}`);
  await button(page, 'Start reading').click();
  await expect(page.getByLabel('Date started')).toHaveValue('2026-03-10');
  await page.getByLabel('Date started').fill('2026-02-01');
  await button(page, '4 stars').click();
  await expect(page.getByLabel('Date read')).toHaveValue('2026-03-10');
  await page.getByLabel('Date read').fill('2062-03-10');
  await expect(page.getByText('that day has yet to come')).toBeVisible();
  await expectAccessible(page, 'a book that has been read');

  await button(page, 'Clear your rating').click();
  await expect
    .poll(shelved)
    .toMatchObject([{ status: 'read', rating: null, dateStarted: '2026-02-01', dateRead: '2026-03-10' }]);
  await expect(button(page, 'Cancel request for Dune')).toBeVisible();
  await button(page, 'Remove from your shelves').click();
  await button(page, 'Remove').click();
  await expect(button(page, 'Request')).toBeVisible();
  expect([await shelved(), (await server.api('/api/requests', { token })).body.requests]).toEqual([[], []]);
});
