import { mkdirSync, writeFileSync } from 'node:fs';
import { ADMIN_TOKEN, TestServer } from '../test/server';
import { expect, PASSWORD, test } from './support/fixtures';

test('the admin downloads a backup and restores it, and a wrong file is refused', async ({ page, server, admin }) => {
  await page.goto('/admin/backup');
  const downloading = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Download a backup' }).click();
  const backup = await (await downloading).path();
  const later = await server.addReader();

  const chooser = page.locator('input[type=file]:enabled');
  await chooser.setInputFiles({ name: 'notes.txt', mimeType: 'text/plain', buffer: Buffer.from('Not a backup') });
  await page.getByRole('button', { name: 'Restore this backup' }).click();
  await expect(page.getByRole('dialog')).toContainText('not a BookDate backup');
  await page.getByRole('button', { name: 'Cancel' }).click();

  await chooser.setInputFiles(backup);
  await page.getByRole('button', { name: 'Restore this backup' }).click();
  await expect(page.getByRole('listitem').filter({ hasText: 'Before a restore' })).toBeVisible();
  expect((await server.api('/api/account', { token: later.token })).status).toBe(401);
  expect((await server.api('/api/account', { token: admin.token })).status).toBe(200);
});

test('restoring another install’s backup says whose accounts apply, before and after', async ({
  page,
  admin: _admin,
}) => {
  const other = await TestServer.start();
  await other.api('/api/auth/sign-up', { body: { name: 'Old admin', password: PASSWORD } });
  const download = await fetch(`${other.url}/api/admin/backup`, {
    headers: { authorization: `Bearer ${ADMIN_TOKEN}` },
  });
  const buffer = Buffer.from(await download.arrayBuffer());
  await other.stop();

  await page.goto('/admin/backup');
  await page
    .locator('input[type=file]:enabled')
    .setInputFiles({ name: 'old.bookdate', mimeType: 'text/plain', buffer });
  await expect(page.getByRole('dialog')).toContainText('The backup’s accounts will apply');
  await page.getByRole('button', { name: 'Restore this backup' }).click();
  await expect(page.getByRole('dialog')).toContainText('Sign in as Old admin', { timeout: 60_000 });
  await page.getByRole('button', { name: 'Go to sign in' }).click();
  await page.getByLabel('Name').fill('Old admin');
  await page.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await page.getByRole('button', { name: 'Sign in' }).click();
  await expect(page).toHaveURL(/welcome/);
});

test('a backup that failed its trial is marked, and the admin is told what to do', async ({
  page,
  server,
  admin: _admin,
}) => {
  const name = `${server.env.BOOKDATE_DATA}/backups/daily-2999-01-01T03-17-00.000Z.bookdate`;
  mkdirSync(`${server.env.BOOKDATE_DATA}/backups`, { recursive: true });
  writeFileSync(name, '');
  writeFileSync(
    `${name}.problem`,
    "That backup's data is not sound: some of its swipes belong to books that it lacks.",
  );

  for (const path of ['/admin', '/admin/backup']) {
    await page.goto(path);
    await expect(page.getByText('books that it lacks')).toContainText('bookdate restore');
  }
  const row = page.getByRole('listitem').filter({ hasText: 'Cannot be restored' });
  await expect(row.getByRole('button', { name: 'Restore' })).toBeDisabled();
});
