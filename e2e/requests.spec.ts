import { startWebhookReceiver, SIGNING_SECRET } from '../test/fake-outgoing';
import type { TestServer } from '../test/server';
import { expect, signInAdmin, test } from './support/fixtures';

async function addBook(server: TestServer, title: string): Promise<string> {
  const [book] = await server.sql<{ id: string }>(
    `INSERT INTO books (title, author) VALUES ($1, 'Ida Venn') RETURNING id`,
    [title],
  );
  return book!.id;
}

const request = (server: TestServer, token: string, bookId: string) =>
  server.api('/api/requests', { token, body: { bookId } });

test('a reader requests a book from its page', async ({ page, server, reader: _reader }) => {
  await page.goto(`/books/${await addBook(server, 'The Asked Orchard')}`);
  await expect(page.getByRole('link', { name: 'Open Library' })).toHaveAttribute('href', /author=Ida%20Venn/);
  await page.getByRole('button', { name: 'Request', exact: true }).click();
  await expect(page.getByText('Waiting for approval')).toBeVisible();
});

test('requests reach the queue, and the answers come back', async ({ page, server, reader, browser }) => {
  const [salt, tide] = [await addBook(server, 'The Queued <b>Salt</b>'), await addBook(server, 'The Queued Tide')];
  const other = await server.addReader();
  await request(server, other.token, salt);
  await request(server, reader.token, tide);
  await request(server, reader.token, salt);

  const office = await browser.newContext();
  await signInAdmin(server, office);
  const queue = await office.newPage();
  await queue.goto(`${server.url}/admin/requests`);
  await expect(queue.getByRole('listitem', { name: 'The Queued <b>Salt</b>' })).toContainText(
    `${other.name}, ${reader.name}`,
  );
  // An approval that is answered late must not close the note that the admin has begun meanwhile.
  let answer = () => {};
  const held = new Promise<void>((resolve) => (answer = resolve));
  await queue.route('**/api/admin/requests', (route) => held.then(() => route.continue()), { times: 1 });
  await queue.getByLabel('Select all').check();
  await queue.getByLabel('Select The Queued Tide').uncheck();
  await queue.getByRole('button', { name: 'Approve', exact: true }).click();
  await queue.getByRole('button', { name: 'Decline: The Queued Tide' }).click();
  await queue.getByLabel('Note').fill('Out of print');
  answer();
  await expect(queue.getByRole('listitem', { name: 'The Queued <b>Salt</b>' })).toBeHidden();
  await queue.getByRole('dialog').getByRole('button', { name: 'Decline' }).click();
  await expect(queue.getByText('Nothing pending')).toBeVisible();
  await office.close();

  await page.goto('/shelves');
  await expect(page.locator('#toasts')).toContainText('was declined, with news of 1 more');
  await page.getByRole('button', { name: 'See', exact: true }).click();
  await expect(page.getByRole('listitem', { name: 'The Queued Tide' })).toContainText(/Declined.*Out of print/);
  await expect.poll(async () => (await server.api('/api/requests/news', reader)).body.unseen).toBe(0);
  await page.getByRole('button', { name: /^Cancel request/ }).click();
  await expect(page.getByRole('listitem', { name: /Salt/ })).toBeHidden();
});

test('the admin connects a webhook, mends it, and retries a delivery', async ({ page, server, admin }) => {
  const hook = await startWebhookReceiver();
  try {
    await page.goto('/admin/connections');
    await page.getByRole('button', { name: 'Add Webhook' }).click();
    await page.getByLabel('Address').fill(`${hook.url}/hook-secret`);
    await page.getByRole('button', { name: 'Generate' }).click();
    await page.getByRole('button', { name: 'Save and test' }).click();
    const card = page.getByRole('listitem', { name: 'Webhook' });
    await expect(card.getByRole('alert')).toContainText('same signing secret');

    await card.getByRole('button', { name: 'Edit' }).click();
    await page.getByLabel('Signing secret').fill(SIGNING_SECRET);
    await page.getByRole('button', { name: 'Save and test' }).click();
    await expect(card.getByRole('status')).toContainText('took a signed ping');

    hook.answerNext({ status: 503, headers: { 'retry-after': '3600' } });
    await request(server, admin.token, await addBook(server, 'The Delivered Ledger'));
    // Skips the 30-second hold.
    await server.sql(`UPDATE pgboss.job SET start_after = now() WHERE name = 'notify'`);
    await page.getByRole('button', { name: /^Retry The Delivered Ledger/ }).click();
    await expect(page.getByRole('region', { name: 'Deliveries' }).getByText('Sent', { exact: true })).toBeVisible();
    expect(hook.events.map(({ type }) => type)).toEqual(['ping', 'request.approved']);

    const html = await (await page.request.get('/admin/connections')).text();
    for (const secret of [SIGNING_SECRET, 'hook-secret']) expect(html + server.output).not.toContain(secret);
    await card.getByRole('button', { name: 'Remove' }).click();
    await page.getByRole('dialog').getByRole('button', { name: 'Remove' }).click();
    await expect(card).toBeHidden();
  } finally {
    await hook.close();
  }
});

test('the admin invites, trusts, promotes and deletes readers', async ({ page, server, admin: _admin }) => {
  const { name, token } = await server.addReader();
  await page.goto('/admin/readers');
  await page.getByLabel('Who it is for').fill('Gran');
  await page.getByRole('button', { name: 'Invite a reader' }).click();
  await expect(page.getByLabel('Unused invitations')).toContainText('Gran');
  await expect(page.getByRole('img', { name: 'QR code for the invitation' })).toBeVisible();
  const invitation = (await page.getByLabel('Invitation link').inputValue()).split('/').pop();
  const joined = await server.api('/api/auth/sign-up', {
    body: { name: `${name}'s friend`, password: 'a long password', token: invitation },
  });
  expect(joined.status).toBe(200);
  await page.keyboard.press('Escape');

  await page.getByRole('button', { name: `Manage ${name}`, exact: true }).click();
  await page.getByRole('switch', { name: 'Auto-approve' }).click();
  await expect(page.getByRole('switch', { name: 'Auto-approve' })).toBeChecked();
  expect((await request(server, token, await addBook(server, 'The Trusted Orchard'))).body.status).toBe('approved');

  await page.getByRole('button', { name: 'Set a password' }).click();
  await page.getByLabel('New password').fill('another long password');
  await page.getByRole('button', { name: 'Save password' }).click();
  await page.getByRole('switch', { name: 'Admin' }).click();
  await expect(page.getByRole('switch', { name: 'Admin' })).toBeChecked();
  const signedIn = await server.api('/api/auth/sign-in', { body: { name, password: 'another long password' } });
  expect(signedIn.body.reader).toMatchObject({ isAdmin: true });

  await page.getByRole('button', { name: 'Delete reader' }).click();
  await page.getByRole('button', { name: 'Delete for good' }).click();
  await expect(page.getByRole('listitem', { name, exact: true })).toBeHidden();
  expect((await server.api('/api/requests', { token })).status).toBe(401);
});

test('the admin sets the quota and the links', async ({ page, server, admin }) => {
  await page.goto('/admin/requests');
  await page.getByLabel('Requests for each reader').fill('900');
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.locator('#toasts')).toContainText('900 a week');
  await page.getByRole('button', { name: 'Edit links' }).click();
  await page.getByLabel('Address').first().fill('ftp://library.test');
  await page.getByRole('dialog').getByRole('button', { name: 'Save' }).click();
  await expect(page.getByRole('dialog')).toContainText('Check the address of link 1');
  await page.getByLabel('Address').first().fill('https://library.test/?q={title}');
  await page.getByRole('dialog').getByRole('button', { name: 'Save' }).click();
  await expect(page.getByText('library.test')).toBeVisible();

  const { body: ways } = await server.api(`/api/requests/books/${await addBook(server, 'Linked')}`, admin);
  expect(ways.links[0].url).toBe('https://library.test/?q=Linked');
  expect(ways.requestsLeft).toBeGreaterThan(800);
});

test('a queue page left open cannot take back a book that has arrived', async ({ page, server, admin: _admin }) => {
  const ana = await server.addReader();
  await request(server, ana.token, await addBook(server, 'The Late Salt'));
  // The page reads the queue once more as it opens.
  await Promise.all([page.waitForResponse('**/api/admin/requests?*'), page.goto('/admin/requests')]);
  const approve = page.getByRole('button', { name: 'Approve: The Late Salt' });
  await expect(approve).toBeEnabled();
  await server.sql(`UPDATE requests SET status = 'available', by_library = true`);

  await approve.click();
  await expect(page.locator('#toasts')).toContainText('has become available in the meantime');
  await expect(page.getByText('Nothing pending')).toBeVisible();
  expect((await server.api('/api/requests', ana)).body.requests).toMatchObject([{ status: 'available' }]);
});
