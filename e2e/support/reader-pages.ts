import type { Page } from '@playwright/test';
import type { TestServer } from '../../test/server';
import { expect } from './fixtures';

export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });

export const shelvedBooks = (page: Page) =>
  page.getByRole('list', { name: 'Books', exact: true }).getByRole('listitem');

export async function bookIdOf(server: TestServer, title: string): Promise<string> {
  return (await server.sql<{ id: string }>('SELECT id FROM books WHERE title = $1', [title]))[0]!.id;
}

/** Loads a signed-in page, and waits until it takes presses. */
export async function openPage(page: Page, path: string): Promise<void> {
  await page.goto(path);
  await expect(button(page, 'Menu')).toBeEnabled();
}

/** Goes by the app's own links, which keep the page's memory and the router's cache. */
export async function goTo(page: Page, name: 'Deck' | 'Shelves' | 'Search' | 'Taste' | 'Dates' | 'Your requests') {
  const path = { Deck: 'bookdate', 'Your requests': 'requests' }[name as string] ?? name.toLowerCase();
  if (name === 'Your requests') await button(page, 'Menu').click();
  await page.getByRole('banner').getByRole('link', { name, exact: true }).click();
  await page.waitForURL(`**/${path}`);
}

/** Keeps matching requests from reaching the server until the returned function is called. */
export async function delayRequests(page: Page, url: string, method: string): Promise<() => void> {
  let release = (): void => undefined;
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(url, async (route) => {
    if (route.request().method() === method) await released;
    await route.continue();
  });
  return release;
}
