import { PHONE } from '../test/browser';
import { expectAccessible } from './support/accessible';
import { expect, test } from './support/deck-page';
import { openPage } from './support/reader-pages';

test.use({ ...PHONE, contextOptions: { reducedMotion: 'reduce' } });

test('wanted books are saved, put off, lined up and narrowed down to one', async ({ deck, page, server, reader }) => {
  const titlesAt = async (path: string): Promise<string[]> =>
    (await server.api(path, reader)).body.entries.map(({ title }: { title: string }) => title);
  async function answer(button: string, choice?: string): Promise<string> {
    const [title] = await deck.titles();
    await deck.button(button).tap();
    if (choice) await deck.button(choice).click();
    await deck.atRest();
    return title!;
  }

  const { recommendations } = await deck.api('recommendations');
  for (const { id } of recommendations.slice(0, 5))
    await deck.api('swipe', { recommendationId: id, action: 'right', intent: 'save' });
  const [top] = (await deck.api('recommendations')).recommendations;
  const copy = `${server.url}/copy`;
  await server.sql(`INSERT INTO holdings (book_id, library, url, duration_minutes) VALUES ($1, 'Attic', $2, 600)`, [
    top.bookId,
    copy,
  ]);
  await deck.open();
  await deck.button('Want it').tap();
  await expect(deck.toast.getByRole('link', { name: 'Listen' })).toHaveAttribute('href', copy);
  await page.keyboard.press('s');
  await deck.atRest();
  await expect(deck.pile.locator('.top-card')).toHaveAttribute('data-outcome', 'saved');
  await expect.poll(() => titlesAt('/api/shelves?shelf=want')).toHaveLength(6);
  expect(await titlesAt('/api/shelves?shelf=requested')).toEqual([]);

  await deck.setPreferences({ dealFrom: 'want' });
  await deck.api('generate', {});
  await deck.open();
  for (const name of ['Take off', 'This one']) {
    await deck.button(name).tap();
    await expect(deck.button('Request')).toBeHidden();
    await expectAccessible(page, name);
    await page.keyboard.press('Escape');
  }
  const putOff = await answer('Not tonight');
  const queue: string[] = [];
  for (let count = 0; count < 3; count++) queue.unshift(await answer('This one', 'Read it next'));
  await expect.poll(() => titlesAt('/api/up-next')).toEqual(queue);
  expect(await titlesAt('/api/shelves?shelf=want')).toContain(putOff);

  await openPage(page, '/shelves');
  await deck.button('Arrange').tap();
  const [first, second, third] = queue;
  await deck.button(`Move ${first} down`).press('Enter');
  await page.keyboard.press('Enter');
  await expect.poll(() => titlesAt('/api/up-next')).toEqual([second, third, first]);
  await expectAccessible(page, 'Arrange');
  await deck.drag(0, 80, { from: page.locator('dialog li .cursor-grab').first() });
  await expect.poll(() => titlesAt('/api/up-next')).toEqual([third, second, first]);
  await deck.button('Done').press('Enter');
  await expectAccessible(page, 'Up next');

  await deck.button('Help me choose').tap();
  const choices = page.getByRole('button', { name: /^Choose (?!again)/ });
  await expect(choices).toHaveCount(2);
  await expectAccessible(page, 'Help me choose');
  await page.goBack();
  await expect(choices).toHaveCount(0);
  await expect(page).toHaveURL(/shelves/);
  await deck.button('Help me choose').tap();
  const winner = (await choices.first().getAttribute('aria-label'))!.replace('Choose ', '');
  for (let taps = 0; taps < 4; taps++) await choices.first().tap();
  await expect(page.getByRole('dialog', { name: 'Your next book' }).getByRole('link').first()).toBeVisible();
  await expectAccessible(page, 'the winner');
  await deck.button('Start reading').tap();
  await expect(page.getByRole('region', { name: 'Up next' }).getByRole('listitem')).toHaveCount(2);
  expect(await titlesAt('/api/shelves?shelf=reading')).toEqual([winner]);
});
