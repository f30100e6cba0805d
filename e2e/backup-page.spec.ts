import { expect, test } from './support/fixtures';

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
