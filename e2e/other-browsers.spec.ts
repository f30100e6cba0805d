import { firefox } from 'playwright-firefox-driver';
import type { SwipeHistory } from '../src/contracts/deck';
import { findOnPath } from '../test/browser';
import type { TestServer } from '../test/server';
import { expect, PASSWORD, test, type TestReader } from './support/fixtures';
import { openWebKit, type Driver } from './support/webkit-driver';

async function openFirefox(executablePath: string): Promise<Driver> {
  const browser = await firefox.launch({ channel: 'moz-firefox', executablePath });
  const page = await browser.newPage();
  return {
    visit: (url) => page.goto(url),
    run: (expression) => page.evaluate(expression),
    press: (key) => page.keyboard.press(key),
    async drag([x, y], [dx, dy]) {
      await page.mouse.move(x, y);
      await page.mouse.down();
      await page.mouse.move(x + dx, y + dy, { steps: 4 });
      await page.mouse.up();
    },
    close: () => browser.close(),
  };
}

/** Signs in, swipes each way, undoes and reloads, with the browser's own pointer and keyboard. */
async function playCoreFlow(browser: Driver, server: TestServer, reader: TestReader): Promise<void> {
  const until = (expression: string) => expect.poll(() => browser.run(`Boolean(${expression})`)).toBe(true);
  const restsAt = (place: number) =>
    until(`document.querySelector('[data-action=left]:enabled') &&
      document.querySelector('.deck-progress > p').textContent === '${place} / 20'`);
  const drag = async (selector: string, by: [number, number]) => {
    const middle = `(({ x, y, width, height }) => [x + width / 2, y + height / 2].map(Math.round))`;
    const from = await browser.run(`${middle}(document.querySelector('${selector}').getBoundingClientRect())`);
    await browser.drag(from as [number, number], by);
  };

  await browser.visit(`${server.url}/sign-in`);
  const body = JSON.stringify({ name: reader.name, password: PASSWORD });
  expect(await browser.run(`fetch('/api/auth/sign-in', { method: 'POST', body: '${body}' }).then((r) => r.ok)`)).toBe(
    true,
  );
  await browser.visit(`${server.url}/bookdate`);
  await restsAt(1);
  const titles = await browser.run(`[...document.querySelectorAll('.card-stack-item h2')].map((h) => h.textContent)`);
  await browser.run(`(window.phases = []) && new MutationObserver(() => {
    const top = document.querySelector('.card-stack-position-0');
    const [animation] = top.getAnimations();
    const phase = animation && animation.animationName + ' ' + animation.effect.getTiming().duration;
    if (phase && phase !== phases.at(-1)) phases.push(phase);
  }).observe(document.querySelector('.card-stack-container'), { subtree: true, attributeFilter: ['class'] })`);

  await drag('.card-stack-position-0', [-160, 0]);
  await restsAt(2);
  await drag('.card-stack-position-0', [160, 0]);
  await until(`document.querySelector('.swipe-toast')`);
  await browser.press('r');
  await restsAt(3);
  await drag('.card-stack-position-0 [data-action=up]', [0, 0]);
  await restsAt(4);
  expect(await browser.run('phases')).toEqual(
    ['left', 'right', 'up'].flatMap((direction) => [`exit-${direction} 400`, 'advance-to-top 350']),
  );
  await browser.press('z');
  await restsAt(3);

  await browser.visit(`${server.url}/bookdate`);
  await restsAt(3);
  const saved = async () => {
    const { swipes }: SwipeHistory = (await server.api('/api/bookdate/swipe', { token: reader.token })).body;
    return swipes.map(({ action, book }) => `${action} ${book.title}`);
  };
  const [first, second] = titles as string[];
  await expect.poll(saved).toEqual([`right ${second}`, `left ${first}`]);
}

test('the core flow works in Firefox', async ({ server, reader }) => {
  const executable = findOnPath('firefox-esr') ?? findOnPath('firefox');
  test.skip(!executable, 'Firefox is not installed.');
  const browser = await openFirefox(executable!);
  await playCoreFlow(browser, server, reader).finally(() => browser.close());
});

test('the core flow works in WebKit', async ({ server, reader }) => {
  test.skip(!findOnPath('WebKitWebDriver') || !findOnPath('xvfb-run'), 'webkit2gtk-driver and xvfb are not installed.');
  const browser = await openWebKit();
  await playCoreFlow(browser, server, reader).finally(() => browser.close());
});
