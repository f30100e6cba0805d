import { expect, test } from './support/deck-page';

const ASKING = 'What are you in the mood for?';

test('a wish is read aloud, turned round, dealt, run out, loosened and cleared', async ({ deck, page }) => {
  await deck.open();
  await deck.button(ASKING).click();
  const dialog = page.getByRole('dialog', { name: ASKING });
  await dialog.getByRole('textbox').fill('horror set in Kyoto, no cliffhangers');
  await expect(dialog.getByRole('list', { name: 'The catalogue cannot check' })).toHaveText('cliffhangers');
  await deck.button('Drop “cliffhangers”').click();
  await expect(dialog.getByRole('textbox')).not.toHaveValue(/cliffhangers/);
  await dialog.getByRole('button', { name: 'horror: leave it out instead' }).click();
  await expect(dialog.getByRole('list', { name: 'Leaving out' })).toHaveText('horror');
  await deck.button('Deal').click();
  await expect(deck.top.locator('.card-reason')).toContainText('Fits your wish: set in Kyoto');

  const { recommendations } = await deck.api('recommendations');
  await deck.skip(recommendations.filter(({ fitsWish }: { fitsWish: boolean }) => fitsWish).length - 1);
  await deck.open();
  const notice = page.locator('.deck-wish-notice');
  await expect(notice).toBeEmpty();
  await deck.swipe('up');
  await expect(notice).toContainText(/^That’s .* set in Kyoto/);
  await deck.swipe('up');
  await expect(notice).toBeEmpty();

  await deck.setPreferences({ customPrompt: 'funny, under 10 pages' });
  await deck.open();
  await page.getByRole('button', { name: /^Drop “under 10 pages”/ }).click();
  await expect(deck.top.locator('.card-reason')).toContainText('Fits your wish: funny');
  await deck.button('Clear the wish').click();
  await expect(deck.top.locator('.card-reason')).not.toContainText('wish');
  await deck.button(ASKING).click();
  await expect(dialog.getByRole('button', { name: /^no horror; .*Kyoto/ })).toBeVisible();
});

test('a search finds a subject, and a book’s labels lead to its kind and on to the deck', async ({ deck, page }) => {
  await deck.setPreferences({ onboardingComplete: true });
  await page.goto('/search?q=dragons');
  await page.getByRole('link', { name: /^Fourth Wing/ }).click();
  await page.getByRole('link', { name: 'Dragon riders', exact: true }).click();
  await expect(page.getByRole('list', { name: 'Books' })).toContainText('Eragon');
  await deck.button('Deal me these').click();
  await expect(deck.top.locator('.card-reason')).toContainText('Fits your wish: dragon riders');
});
