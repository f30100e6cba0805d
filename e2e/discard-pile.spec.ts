import { expect, poseOf, test, type DeckPage } from './support/deck-page';
import { recordMotion } from './support/motion-log';

function expectFan(deck: DeckPage, offsets: number[], opacities: number[]) {
  const poses = () => Promise.all([0, 1, 2].map((depth) => poseOf(deck.pile.locator(`[data-depth="${depth}"]`))));
  const fan = offsets.map((by, depth) => ({ x: 0 - by, y: 0 - by, scale: 1, opacity: opacities[depth], z: 3 - depth }));
  return expect.poll(poses).toEqual(fan);
}

test('the fan has its offsets at rest, on hover and on a narrow screen', async ({ deck, page }) => {
  await deck.skip(4);
  await deck.open();
  await expect(deck.pile.locator('.discard-card')).toHaveCount(3);
  await expect(deck.pile.locator('.just-landed')).toHaveCount(0);
  const pile = (await deck.pile.boundingBox())!;
  expect(pile.x + pile.width).toBeLessThan((await deck.top.boundingBox())!.x);
  await expectFan(deck, [0, 4, 8], [1, 0.5, 0.25]);
  await deck.pile.hover();
  await expectFan(deck, [0, 8, 16], [1, 0.7, 0.4]);

  await page.setViewportSize({ width: 600, height: 800 });
  await deck.pile.hover();
  await expectFan(deck, [0, 2, 4], [1, 0.5, 0.25]);
  const middle = async (box: Promise<{ y: number; height: number } | null>) => (await box)!.y + (await box)!.height / 2;
  expect(await middle(deck.pile.boundingBox())).toBeCloseTo(await middle(deck.undo.boundingBox()), 0);
});

test('a card lands as the others shift, and taking the top one undoes back to the start', async ({ deck, page }) => {
  const first = (await deck.skip(0)).recommendations[0]!.title;
  await deck.skip(1);
  await deck.open();
  const log = await recordMotion(page);
  await deck.swipe('left', 'request', 'like');
  const landing = await log.first('land');
  expect(landing).toMatchObject({ classes: 'discard-card top-card just-landed', duration: 200, easing: 'ease-out' });
  expect(landing).toMatchObject({ from: { y: -20, scale: 1.05, opacity: 0 }, to: { y: 0, scale: 1, opacity: 1 } });
  const shift = (await log.read()).motions.find(
    ({ classes, name }) => classes === 'discard-card' && name === 'transform',
  );
  expect(shift).toMatchObject({ duration: 200, from: { x: 0 }, to: { x: -4 } });

  const outcomes = () =>
    deck.pile.locator('.discard-card').evaluateAll((all) => all.map((card) => card.dataset.outcome));
  expect(await outcomes()).toEqual(['rejected', 'requested', 'read']);
  await expect(deck.pile.getByRole('button')).toHaveCount(1);
  await expect(deck.pile.locator('[data-depth="1"]')).toHaveCSS('pointer-events', 'none');

  await deck.pile.locator('.top-card').click();
  expect(await outcomes()).toEqual(['dismissed', 'rejected', 'requested']);
  await expect(deck.pile.locator('.just-landed')).toHaveCount(0);
  for (let undone = 1; undone < 4; undone++) await deck.pile.locator('.top-card').click();
  await expect(deck.pile).toHaveText('Empty');
  await expect(deck.top.locator('h2')).toHaveText(first);
  await expect(deck.undo).toBeDisabled();
  await deck.expectSaved([]);
});

test('a reload and a restart keep the place and the pile; after the last card a reload deals anew', async ({
  deck,
  page,
  server,
}) => {
  await deck.open();
  await deck.swipe('request', 'left');
  await expect.poll(() => deck.saved()).toHaveLength(2);
  const titles = await deck.titles();
  await server.restart();
  await deck.open();
  await expect(deck.progress).toHaveText('3 / 20');
  expect((await deck.titles())[0]).toBe(titles[0]);
  await expect(deck.pile.locator('.discard-card')).toHaveCount(2);

  await deck.skip(17);
  await deck.open();
  await deck.swipe('up');
  await expect.poll(() => deck.saved()).toHaveLength(20);
  await page.getByRole('link', { name: 'See your shelves' }).click();
  await page.waitForURL('**/shelves');
  await page.goBack();
  await expect(page.getByText('Round complete')).toBeVisible();
  await page.goto('/api/health');
  await page.goBack();
  await expect(page.getByText('Round complete')).toBeVisible();
  await page.reload();
  await expect(deck.progress).toHaveText('1 / 20');
  await expect(deck.pile).toHaveText('Empty');
});

test('the history lists every round, newest first, filters, and changes any one decision', async ({ deck, page }) => {
  await deck.skip(2, 'left');
  await deck.api('generate', {});
  const { round } = await deck.skip(2);
  const [oldest, ...others] = (await deck.saved()).map((swipe) => swipe.replace(/^\w+ /, ''));
  await deck.open();
  await deck.button('History').click();

  const history = page.locator('#discard-history-modal');
  const rows = history.getByRole('listitem');
  await expect(rows).toContainText([oldest!, ...others].reverse());
  const cover = () => rows.first().locator('.cover').boundingBox();
  await expect.poll(cover).toMatchObject({ width: 40, height: 56 });

  await rows.first().getByRole('button', { name: 'Change' }).click();
  await rows.first().getByRole('button', { name: 'Requested' }).click();
  await expect(deck.pile.locator('.top-card')).toHaveAttribute('data-outcome', 'requested');

  await history.getByRole('group', { name: 'Filter' }).getByRole('button', { name: 'Rejected' }).click();
  await expect(rows).toContainText([others[0]!, oldest!]);
  await expect(rows).toHaveCount(2);
  await rows.last().getByRole('button', { name: 'Change' }).click();
  await rows.last().getByRole('button', { name: 'Read', exact: true }).click();
  await expect(rows.last()).toContainText(/Read and liked.*With no stars, it counts as liked/);
  await deck.expectSaved([
    `right known ${oldest}`,
    `left ${others[0]}`,
    `up ${round.swiped[0]!.card.title}`,
    `right ${round.swiped[1]!.card.title}`,
  ]);
});
