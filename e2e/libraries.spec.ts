import { audiobooks, LIBRARY_KEY, LISTENER_KEY, startFakeAudiobookshelf } from '../test/fake-audiobookshelf';
import { bookList, MODEL, MODEL_KEY, startFakeModel } from '../test/fake-model';
import { startFakeServer } from '../test/fake-server';
import { ADMIN_TOKEN } from '../test/server';
import { expect, signInAdmin, test } from './support/fixtures';

const PIRANESI = { title: 'Piranesi', author: 'Susanna Clarke' };

test('a library that the admin connects shows on cards, meets a request and marks finished books', async ({
  page,
  server,
  reader: { token },
  browser,
}) => {
  const library = await startFakeAudiobookshelf([{ id: 'salt', title: 'Salt Road', hasCover: true }]);
  const [wanted] = (await server.api('/api/bookdate/recommendations', { token })).body.recommendations;
  await server.api('/api/bookdate/swipe', { token, body: { recommendationId: wanted.id, action: 'right' } });

  const admin = await (await browser.newContext()).newPage();
  await signInAdmin(server, admin.context());
  await admin.goto(`${server.url}/admin/connections`);
  await admin.getByRole('button', { name: 'Add Audiobookshelf' }).click();
  await admin.getByLabel('Server address').fill(library.settings.url);
  await admin.getByLabel('API key').fill(LIBRARY_KEY);
  await admin.getByRole('button', { name: 'Save and test' }).click();
  const connection = admin.getByRole('listitem', { name: 'Audiobookshelf' });
  await expect(connection).toContainText('Connected to Audiobookshelf.');
  await expect(connection).toContainText('1 bookSynced');

  const preferences = { rules: { in_library: true }, onboardingComplete: true };
  await server.api('/api/bookdate/preferences', { token, method: 'PUT', body: preferences });
  await page.goto('/bookdate');
  const card = page.locator('.card-stack-position-0');
  await expect(card.getByRole('link', { name: 'In our library' })).toHaveAttribute(
    'href',
    `${library.settings.url}/item/salt`,
  );
  await expect(card.locator('img')).toHaveJSProperty('naturalWidth', 192);

  const [held] = (await server.api('/api/books?q=salt+road', { token })).body.books;
  await page.goto(`/books/${held.id}`);
  await expect(page.getByText('Audiobookshelf has this book')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Request' })).toHaveCount(0);

  await page.goto('/requests');
  const request = page.getByRole('listitem', { name: wanted.title });
  await expect(request).toContainText('Waiting for approval');
  library.books.push({ id: 'wanted', title: wanted.title, authors: [wanted.author] });
  await connection.getByRole('button', { name: 'Sync now' }).click();
  await expect(connection).toContainText('2 booksSynced');
  await page.reload();
  await expect(request).toContainText('Available');
  await expect(request.getByRole('link', { name: 'Audiobookshelf' })).toBeVisible();

  library.progress.push({ libraryItemId: 'salt', isFinished: true });
  await page.goto('/account');
  await page.getByLabel('Your API key').fill(LISTENER_KEY);
  await page.getByRole('button', { name: 'Link', exact: true }).click();
  await expect(page.getByText('Linked as wren')).toContainText('1 finished book');
  const { entries } = (await server.api('/api/shelves', { token })).body;
  expect(entries).toContainEqual(expect.objectContaining({ title: 'Salt Road', status: 'read' }));
  expect(server.output).not.toMatch(new RegExp(`${LIBRARY_KEY}|${LISTENER_KEY}`));

  library.intercept = () => ({ status: 401 });
  await connection.getByRole('button', { name: 'Sync now' }).click();
  await expect(connection.getByRole('alert')).toContainText('did not accept the key');
  await expect(connection).not.toContainText('Connected to');
  await Promise.all([library.close(), admin.context().close()]);
});

test('a reader is told about the language model, is dealt its pick, and can opt out', async ({
  page,
  server,
  reader: { token },
}) => {
  const model = await startFakeModel(bookList(PIRANESI));
  const settings = { url: model.url, model: MODEL, apiKey: MODEL_KEY };
  await server.api('/api/admin/connections', { token: ADMIN_TOKEN, body: { kind: 'openai', settings } });
  await server.api('/api/bookdate/preferences', { token, method: 'PUT', body: { onboardingComplete: true } });

  await page.goto('/bookdate');
  const openWish = page.locator('.deck-wish').getByRole('button').first();
  const dialog = page.getByRole('dialog');
  await openWish.click();
  await expect(dialog).toContainText(`a new wish goes to a language model (${MODEL} at 127.0.0.1)`);
  await dialog.getByRole('textbox').fill('Somewhere strange and lonely');
  await dialog.getByRole('button', { name: 'Deal' }).click();
  await expect(dialog).toBeHidden();
  await openWish.click();
  await expect(dialog).toContainText('The model found 1 book');

  await server.api('/api/bookdate/generate', { token, body: {} });
  await page.reload();
  await expect(page.locator('.card-stack-item', { hasText: PIRANESI.title })).toContainText(
    'A language model suggested',
  );

  await page.goto('/account');
  const consent = page.getByRole('switch', { name: 'Send my wishes to the model' });
  await consent.click();
  await expect(consent).not.toBeChecked();
  expect((await server.api('/api/account/suggestions', { token })).body.optedOut).toBe(true);
  await model.close();
});

test('libraries that hang hold up no other', async ({ server }) => {
  const [hanging, sound] = [await startFakeServer(() => 'hang'), await startFakeAudiobookshelf(audiobooks(3))];
  const call = async (route: string, body?: object) =>
    (await server.api(`/api/admin/connections${route}`, { token: ADMIN_TOKEN, body })).body;
  try {
    for (const name of ['Attic', 'Cellar']) {
      const asked = hanging.requests.length;
      const { id } = await call('', {
        kind: 'audiobookshelf',
        name,
        settings: { ...sound.settings, url: hanging.url },
      });
      await expect.poll(() => hanging.requests.length).toBeGreaterThan(asked);
      await call(`/${id}/sync`, {});
    }
    const { id } = await call('', { kind: 'audiobookshelf', name: 'Hall', settings: sound.settings });
    await expect.poll(() => call(`/${id}/sync`)).toMatchObject({ isSyncing: false, books: 3 });
    // Neither has given up, and neither is being synced twice at once.
    expect(hanging.requests).toHaveLength(2);
  } finally {
    await Promise.all([hanging.close(), sound.close()]);
  }
});
