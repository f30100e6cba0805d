import { PHONE } from '../test/browser';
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

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a round ends in one book, which is started, finished after a restart, and followed by its sequel', async ({
    deck,
    page,
    server,
    reader,
  }) => {
    const card = [reader.id, await bookIdOf(server, 'Dune')];
    await server.sql('INSERT INTO recommendations (reader_id, book_id) VALUES ($1, $2)', card);
    const [{ id }] = (await deck.api('recommendations')).recommendations;
    await deck.api('swipe', { recommendationId: id, action: 'right', intent: 'save' });
    await deck.skip(18);
    await deck.open();
    for (let left = 2; left > 0; left--) {
      await deck.button('Want it').tap();
      await deck.button('Just save it').click();
      await deck.atRest();
    }
    await deck.button('Help me choose').tap();
    const choices = page.getByRole('button', { name: /^Choose (?!again)/ });
    for (let taps = 0; taps < 2; taps++) {
      await expect(choices).toHaveCount(2);
      const dune = deck.button('Choose Dune');
      await ((await dune.isVisible()) ? dune : choices.first()).tap();
    }
    await deck.button('Start reading').tap();
    await expect(deck.button('Reading Dune')).toBeVisible();

    await server.restart();
    await deck.open();
    const place = await page.locator('.card-stack-container').boundingBox();
    await expectAccessible(page, 'the deck, with a book being read');
    await deck.button('Reading Dune').tap();
    await expect(page.getByRole('dialog', { name: 'Now reading' })).toContainText('Started');
    await expectAccessible(page, 'Now reading');
    await deck.button('5 stars').tap();
    const offer = page
      .getByRole('dialog', { name: 'You finished Dune' })
      .getByRole('region', { name: 'Next in the series' });
    await expect(offer.getByRole('heading')).toHaveText('Dune Messiah');
    await expectAccessible(page, 'the offer');
    await expect.poll(() => deck.titles()).toContain('Dune Messiah');
    await expect(page.locator('.now-reading')).toHaveCount(0);
    expect(await page.locator('.card-stack-container').boundingBox()).toEqual(place);
    const { entries } = (await server.api('/api/shelves?shelf=read', reader)).body;
    expect(entries).toMatchObject([
      { title: 'Dune', rating: 5, dateStarted: expect.any(String), dateRead: expect.any(String) },
    ]);

    await deck.button('Start reading').tap();
    await expect(deck.button('Reading Dune Messiah')).toBeVisible();
    await expect.poll(() => deck.titles()).not.toContain('Dune Messiah');
    await openPage(page, '/taste');
    await expect(page.getByRole('region', { name: 'How the picks turned out' })).toContainText('read 1 of the 3 books');
    await expectAccessible(page, 'the picks');
  });
});
