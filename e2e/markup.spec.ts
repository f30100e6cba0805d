import { expect, signUpReader, test } from './support/fixtures';

const markup = (field: string) => `<img src=x data-injected></script><b data-injected>${field}`;

test('markup in a title, name, blurb or import stays text on every page', async ({ page, browser, server, admin }) => {
  const { token } = admin;
  const [{ id: bookId }] = await server.sql<{ id: string }>(
    `INSERT INTO books (title, author, description, series_name, source) VALUES ($1, $2, $3, $4, 'test') RETURNING id`,
    ['Zyzzyva', 'Author', 'Blurb', 'Series'].map(markup),
  );
  const other = await signUpReader(server, await browser.newContext());
  await server.sql('UPDATE readers SET name = $1 WHERE id = $2', [markup('Name'), other.id]);
  await server.sql('INSERT INTO recommendations (reader_id, book_id, reason) VALUES ($1, $2, $3)', [
    admin.id,
    bookId,
    markup('Why'),
  ]);
  await server.api('/api/requests', { token: other.token, body: { bookId } });
  await server.api('/api/imports', {
    token,
    body: Buffer.from(`Title,Author\n${markup('Imported')},${markup('Writer')}`),
  });
  const { code } = (await server.api('/api/dates', { token, body: { name: markup('Date') } })).body;

  const shown: [string, string][] = [
    ['/bookdate', 'Zyzzyva'],
    [`/books/${bookId}`, 'Blurb'],
    ['/search?q=zyzzyva', 'Zyzzyva'],
    ['/shelves', 'Imported'],
    ['/dates', 'Date'],
    [`/dates/${code}`, 'Date'],
    ['/admin/requests', 'Zyzzyva'],
    ['/admin/readers', 'Name'],
  ];
  for (const [path, field] of shown) {
    await page.goto(path);
    await expect(page.getByText(markup(field)).filter({ visible: true }).first(), path).toBeVisible();
    await expect(page.locator('[data-injected]'), path).toHaveCount(0);
  }
});
