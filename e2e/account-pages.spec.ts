import { randomUUID } from 'node:crypto';
import type { Page } from '@playwright/test';
import { ADMIN_TOKEN } from '../test/server';
import { ADMIN_NAME, expect, PASSWORD, test } from './support/fixtures';

const alertOf = (page: Page) => page.getByRole('main').getByRole('alert');

async function enter(page: Page, button: string, name: string, password = PASSWORD): Promise<void> {
  await page.getByLabel('Name').fill(name);
  await page.getByLabel('Password').fill(password);
  await page.getByRole('button', { name: button }).click();
}

test('an invitation lets one person join, under a name of their own', async ({ page, context, server }) => {
  const { url } = (await server.api('/api/admin/invitations', { token: ADMIN_TOKEN, body: {} })).body;
  await page.goto(url);
  await enter(page, 'Create account', ADMIN_NAME.toLowerCase());
  await expect(alertOf(page)).toContainText('Choose another name');

  const name = `<b>Łucja ${randomUUID().slice(0, 8)}`;
  await enter(page, 'Create account', name);
  await expect(page.getByText(`Welcome, ${name}.`)).toBeVisible();

  await context.clearCookies();
  await page.goto(url);
  await expect(page.getByRole('heading', { name: 'This invitation no longer works' })).toBeVisible();
});

test('a reader changes their password, signs out, and signs back in to where they were going', async ({
  page,
  reader,
}) => {
  await page.goto('/account');
  await page.getByLabel('Current password').fill(PASSWORD);
  await page.getByLabel('New password').fill('a different password');
  await page.getByRole('button', { name: 'Change password' }).click();
  await expect(page.getByText('Password changed.')).toBeVisible();

  await page.getByRole('button', { name: 'Menu' }).click();
  await expect(page.getByRole('link', { name: 'Admin' })).toHaveCount(0);
  await page.getByRole('button', { name: 'Sign out' }).click();
  await expect(page).toHaveURL(/\/sign-in$/);

  await page.goto('/account');
  await enter(page, 'Sign in', reader.name);
  await expect(alertOf(page)).toContainText('do not match');
  await enter(page, 'Sign in', reader.name, 'a different password');
  await expect(page).toHaveURL(/\/account$/);
});

test('a token works from when it is made until it is revoked', async ({ page, server, reader }) => {
  await page.goto('/account');
  await page.getByLabel('What it is for').fill('Kitchen screen');
  await page.getByRole('button', { name: 'Create token' }).click();
  const token = await page.getByLabel('Your new token').inputValue();
  expect((await server.api('/api/account', { token })).body.reader.id).toBe(reader.id);

  await page.getByRole('button', { name: 'Revoke Kitchen screen' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Revoke' }).click();
  await expect(page.getByRole('listitem').filter({ hasText: 'Kitchen screen' })).toHaveCount(0);
  expect((await server.api('/api/account', { token })).status).toBe(401);
});

test('deleting the account asks for the password', async ({ page, server, reader }) => {
  await page.goto('/account');
  await expect(page.getByRole('button', { name: 'Change password' })).toBeEnabled();
  await page.getByRole('button', { name: 'Delete my account' }).click();
  await expect(page.getByRole('dialog')).toContainText('cannot be undone');
  await page.getByLabel('Your password').fill('a guess');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('not your current password');
  await page.getByLabel('Your password').fill(PASSWORD);
  await page.getByRole('button', { name: 'Delete for good' }).click();
  await expect(page).toHaveURL(/\/sign-in$/);
  expect((await server.api('/api/account', { token: reader.token })).status).toBe(401);
});

test('the admin’s pages are missing for a reader, like any unknown address', async ({ page, reader: _reader }) => {
  for (const path of ['/admin', '/nowhere']) {
    expect((await page.goto(path))?.status()).toBe(404);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('That is not on our shelves');
  }
});
