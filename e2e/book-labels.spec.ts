import { ADMIN_TOKEN } from '../test/server';
import { expect, test } from './support/deck-page';
import { signInAdmin } from './support/fixtures';

test('the admin labels a bare row, and its page shows the labels', async ({ page, context, server }) => {
  await signInAdmin(server, context);
  await server.sql(`INSERT INTO books (id, title, author) VALUES ('xebec', 'Xebec Days', 'Ian Perl')`);
  await page.goto('/admin/catalogue');
  await page.getByRole('searchbox', { name: 'Find a book' }).fill('xebec');
  await page.getByRole('button', { name: 'Edit Xebec Days' }).click();
  const editor = page.getByRole('dialog');
  for (const section of await editor.locator('summary').all()) await section.click();
  await editor.getByLabel('Co-authors').fill('Mira Voss');
  await editor.getByRole('searchbox', { name: 'Find a place' }).fill('kyoto');
  await page.keyboard.press('Enter');
  await editor.getByLabel('Prizes').fill('Best in Show');
  await editor.getByLabel('Youngest age').fill('9');
  await editor.getByRole('switch', { name: 'Its content is known' }).check();
  await editor.getByRole('button', { name: 'animal death' }).click();
  await editor.getByRole('button', { name: 'Save' }).click();
  await expect(editor.getByRole('alert')).toContainText('Best in Show');
  await editor.getByLabel('Prizes').fill('booker, 2020');
  await editor.getByRole('button', { name: 'Save' }).click();
  await expect(editor).toBeHidden();

  await page.goto('/books/xebec');
  await expect(page.getByRole('link', { name: 'Mira Voss' })).toBeVisible();
  await expect(page.getByRole('definition')).toHaveText(['Kyoto', 'Booker Prize 2020', '9 and up']);
  await expect(page.getByText('Animal death')).toBeHidden();
  await page.getByText('Content notes (may spoil)').click();
  await expect(page.getByText('Animal death')).toBeVisible();
});

test('a child sees ages and translated titles on cards, and cannot lift a fixed age', async ({
  deck,
  page,
  server,
}) => {
  await server.api(`/api/admin/readers/${deck.reader.id}`, {
    token: ADMIN_TOKEN,
    method: 'PATCH',
    body: { fixedAge: 9 },
  });
  await deck.setPreferences({ rules: { languages: ['de'] } });
  await server.sql(
    `INSERT INTO recommendations (reader_id, book_id) SELECT $1, id FROM books WHERE title = 'The Little Prince'`,
    [deck.reader.id],
  );
  await deck.open();
  await expect(deck.top).toContainText(/The Little Prince.*Der kleine Prinz.*Age \d\+/);
  await deck.button('Settings').click();
  await expect(page.locator('[data-setting=max_age]').getByRole('switch')).toBeDisabled();
});
