import { DESKTOP, PHONE } from '../test/browser';
import { expect, poseOf, test } from './support/deck-page';
import { recordMotion } from './support/motion-log';

const ADVANCE = { duration: 350, easing: 'cubic-bezier(0.34, 1.56, 0.64, 1)', properties: ['opacity', 'transform'] };
const POSITIONS = [
  { y: 0, scale: 1, opacity: 1 },
  { y: -12, scale: 0.95, opacity: 0.95 },
  { y: -24, scale: 0.9, opacity: 0.9 },
];
/** An animation starts on the frame that is under way, which began a little before the class was set. */
const FRAME_MS = 35;

for (const [device, profile] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
  test.describe(`on a ${device}`, () => {
    test.use(profile);

    test('three cards rest in their places, and a swipe exits, then advances', async ({ deck, page }) => {
      await deck.open();
      const container = page.locator('.card-stack-container');
      await expect(container).toHaveCSS('perspective', '1000px');
      await expect(container).toHaveCSS('transform-style', 'preserve-3d');
      await expect(deck.cards).toHaveCount(3);
      for (const [position, pose] of POSITIONS.entries()) {
        const card = page.locator(`.card-stack-position-${position}`);
        expect(await poseOf(card)).toEqual({ ...pose, x: 0, z: 50 - 10 * position });
        expect((await card.boundingBox())!.y - (await deck.top.boundingBox())!.y).toBeCloseTo(pose.y, 0);
        await expect(card).toHaveCSS('will-change', 'transform, opacity');
        await expect(card).toHaveCSS('backface-visibility', 'hidden');
        await expect(card.locator('button')).toHaveCount(position === 0 ? 5 : 0);
      }

      const titles = await deck.titles();
      const second = await deck.cards.nth(1).elementHandle();
      const log = await recordMotion(page);
      await deck.drag(-120, 0);
      await expect(deck.progress).toHaveText('2 / 20');

      const exit = await log.first('exit-left');
      expect(exit).toMatchObject({ duration: 400, easing: 'ease-in-out', properties: ['opacity', 'transform'] });
      expect(exit).toMatchObject({ from: { x: -120 }, titles, progress: '1 / 20', enabledButtons: 0 });
      const toTop = await log.first('advance-to-top');
      expect(toTop).toMatchObject({ ...ADVANCE, from: POSITIONS[1], to: POSITIONS[0] });
      expect(toTop).toMatchObject({ titles: await deck.titles(), progress: '1 / 20', enabledButtons: 0 });
      expect(await log.first('advance-to-middle')).toMatchObject({ ...ADVANCE, from: POSITIONS[2], to: POSITIONS[1] });
      expect(await log.first('enter')).toMatchObject({ ...ADVANCE, from: { y: -36, scale: 0.85 }, to: POSITIONS[2] });

      const { progress, layoutShift } = await log.read();
      expect(toTop.at - exit.at).toBeGreaterThan(400 - FRAME_MS);
      expect(progress.at(-1)!.at - exit.at).toBeGreaterThan(750 - FRAME_MS);
      expect(layoutShift).toBe(0);
      expect(await second!.evaluate((card) => card.matches('.card-stack-position-0'))).toBe(true);
      await deck.expectSaved([`left ${titles[0]}`]);
    });

    test('each direction has its overlay, its exit and its meaning', async ({ deck, page }) => {
      await deck.open();
      const titles = await deck.titles();
      const log = await recordMotion(page);
      for (const [direction, dx, dy, channel] of [
        ['left', -130, 0, 0],
        ['right', 130, 0, 1],
        ['up', 0, -130, 2],
      ] as const) {
        const release = await deck.hold(dx, dy);
        const overlay = deck.top.locator(`.swipe-overlay[data-direction=${direction}]`);
        await expect(overlay).toHaveCSS('opacity', '1');
        const colour = await overlay.evaluate((node) => getComputedStyle(node).borderColor.match(/\d+/g)!.map(Number));
        expect(colour.indexOf(Math.max(...colour))).toBe(channel);
        await release();
        if (direction === 'right') await deck.press(deck.button('Request'));

        const { from, to, size } = await log.first(`exit-${direction}`);
        expect(from).toMatchObject({ x: dx, y: dy });
        const side = Math.sign(dx);
        expect(to.x).toBeCloseTo(side * 1.5 * size.width, -0.5);
        expect(to.y).toBeCloseTo(side ? 50 : -1.2 * size.height, -0.5);
        expect(to).toMatchObject({ degrees: side * 25, scale: side ? 1 : 0.8 });
        await deck.atRest();
      }
      await deck.expectSaved([`left ${titles[0]}`, `right ${titles[1]}`, `up ${titles[2]}`]);
      expect((await log.read()).layoutShift).toBe(0);
    });

    test('the toast holds the card until a choice, and Escape returns it', async ({ deck, page }) => {
      await deck.open();
      const [first, second, third] = await deck.titles();
      await deck.drag(130, 0);
      await expect(deck.button('Request')).toBeFocused();
      await expect(deck.button('Reject')).toBeDisabled();
      await page.keyboard.press('ArrowLeft');
      expect(await poseOf(deck.top)).toMatchObject({ x: 130 });
      await page.keyboard.press('Escape');
      await expect(deck.toast).toBeHidden();
      await expect.poll(() => poseOf(deck.top)).toMatchObject({ x: 0, y: 0 });

      await deck.press(deck.button('Want it'));
      await deck.press(deck.button('Mark as Liked'));
      await deck.doubleTap(deck.button('Already read'));
      await deck.press(deck.button('2 stars'));
      await deck.expectSaved([`right known ${first}`, `right known ${second}`]);
      expect((await deck.api('swipe')).swipes.map(({ rating }: { rating: number }) => rating)).toEqual([2, null]);

      await deck.doubleTap(deck.button('Settings'));
      await page.getByRole('switch', { name: 'Request on a right swipe' }).check();
      await deck.press(deck.button('Cancel'));
      await deck.atRest();
      await deck.drag(130, 0);
      await deck.expectSaved([`right known ${first}`, `right known ${second}`, `right ${third}`]);
    });

    test('a flick counts; a slow short drag springs home and scrolls nothing', async ({ deck, page }) => {
      await deck.open();
      const [title] = await deck.titles();
      const log = await recordMotion(page);
      await deck.drag(-60, 0, { ms: 900 });
      expect(await log.first('spring-home')).toMatchObject({ from: { x: -60 }, to: { x: 0 } });
      await deck.drag(0, 200);
      await expect.poll(() => poseOf(deck.top)).toMatchObject({ x: 0, y: 0 });
      expect(await page.evaluate(() => scrollY)).toBe(0);
      await expect(page.getByRole('dialog')).toHaveCount(0);
      await expect(deck.pile).toHaveText('Empty');

      await deck.drag(-50, 0, { ms: 50 });
      await deck.expectSaved([`left ${title}`]);
    });

    test('undo takes back the swipe in flight, in either phase', async ({ deck, page }) => {
      await deck.open();
      const titles = await deck.titles();
      for (const phase of ['.animate-exit-left', '.animate-advance-to-top']) {
        // Pressed from inside the page, so that it cannot miss the phase.
        const watching = await page.evaluateHandle((selector) => {
          const undo = document.querySelector<HTMLElement>('[aria-keyshortcuts=Z]')!;
          const movingAfterUndo = new Promise<number>((resolve) => {
            const observer = new MutationObserver(() => {
              if (!document.querySelector(selector) || undo.matches(':disabled')) return;
              observer.disconnect();
              undo.click();
              const cards = () => [...document.querySelectorAll('.card-stack-item')];
              queueMicrotask(() => resolve(cards().flatMap((card) => card.getAnimations()).length));
            });
            observer.observe(document, { subtree: true, attributes: true });
          });
          return { movingAfterUndo };
        }, phase);
        await deck.drag(-130, 0);
        expect(await watching.evaluate(({ movingAfterUndo }) => movingAfterUndo)).toBe(0);
        expect(await deck.titles()).toEqual(titles);
        expect(await poseOf(deck.top)).toMatchObject({ x: 0, opacity: 1 });
        await expect(deck.top.locator('[data-direction=left]')).toHaveCSS('opacity', '0');
      }
      await deck.swipe('up');

      // A key pressed before the exit's first frame still comes after the swipe.
      await page.evaluate(() => {
        const undo = () => document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'z', bubbles: true }));
        addEventListener('pointerup', undo, { once: true });
      });
      await deck.drag(-130, 0);
      await deck.atRest();
      await expect(deck.progress).toHaveText('2 / 20');
      expect(await poseOf(deck.top)).toMatchObject({ x: 0, opacity: 1 });
      await deck.expectSaved([`up ${titles[0]}`]);
    });

    test('rapid swipes never save two actions for one card, nor skip one', async ({ deck, page }) => {
      await deck.open();
      const log = await recordMotion(page);
      for (let round = 0; round < 2; round++) {
        await deck.drag(-130, 0, { ms: 60 });
        for (let press = 0; press < 10; press++) await page.keyboard.press(press % 2 ? 'ArrowLeft' : 'ArrowUp');
        await deck.drag(0, -130, { ms: 60 });
        await deck.atRest();
      }
      const exits = (await log.read()).motions.filter(({ name }) => name.startsWith('exit-'));
      expect(exits.length).toBeGreaterThan(1);
      exits.slice(1).forEach((exit, before) => expect(exit.titles[0]).toBe(exits[before]!.titles[1]));
      await deck.expectSaved(exits.map(({ name, titles }) => `${name.slice('exit-'.length)} ${titles[0]}`));
      await expect(deck.progress).toHaveText(`${exits.length + 1} / 20`);
    });

    test('the stack shrinks to a summary, and a slow new round shows it is coming', async ({ deck, page }) => {
      await deck.skip(18);
      await deck.open();
      await expect(deck.cards).toHaveCount(2);
      await deck.press(deck.button('Reject'));
      await expect(deck.progress).toHaveText('20 / 20');
      await expect(deck.cards).toHaveCount(1);
      await deck.swipe('request');
      await expect(page.locator('.card-stack-container')).toHaveCount(0);
      await expect(page.locator('#round-end')).toContainText('You found a book to read.');
      await expect.poll(() => deck.saved()).toHaveLength(20);

      let letThrough!: () => void;
      const held = new Promise<void>((resolve) => (letThrough = resolve));
      await page.route('**/generate', (route) => held.then(() => route.continue()));
      await deck.press(deck.button('Deal again'));
      await expect(page.getByText('Dealing your cards…')).toBeVisible();
      letThrough();
      await expect(deck.progress).toHaveText('1 / 20');
      await expect(deck.cards).toHaveCount(3);
      await expect(deck.pile).toHaveText('Empty');
      await expect(page.getByRole('group', { name: 'Deck', exact: true })).toBeFocused();
    });

    test('an open dialog blocks swipes, and a tap after an undo only opens the details', async ({ deck, page }) => {
      await deck.open();
      const titles = await deck.titles();
      await deck.drag(130, 0);
      await deck.press(deck.button('Request'));
      await deck.press(deck.undo);
      for (const opener of [deck.top.locator('h2'), deck.button('Settings'), deck.button('History')]) {
        await deck.press(opener);
        await expect(page.getByRole('dialog')).toBeVisible();
        await expect(deck.top.locator('[data-action=left]')).toBeDisabled();
        await page.keyboard.press('ArrowLeft');
        await page.keyboard.press('Escape');
        await expect(page.getByRole('dialog')).toHaveCount(0);
      }
      expect(await deck.titles()).toEqual(titles);
      await expect(deck.pile).toHaveText('Empty');
      await deck.expectSaved([]);

      await deck.press(deck.button('Dismiss'));
      await deck.atRest();
      await deck.expectSaved([`up ${titles[0]}`]);
    });
  });
}
