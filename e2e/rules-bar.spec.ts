import type { Page } from '@playwright/test';
import type { Deck } from '../src/contracts/deck';
import type { RuleHit, RuleKey, Rules } from '../src/contracts/rules';
import { PHONE } from '../test/browser';
import type { TestServer } from '../test/server';
import { DeckPage, expect, test } from './support/deck-page';
import { recordMotion, recordMotionOnLoad } from './support/motion-log';

const KEY_FOR = { top: undefined, toast: 'ArrowRight', left: 'ArrowLeft', right: 'ArrowRight' };

const tag = (page: Page, rule: RuleKey) => page.locator(`#active-rules-bar .rule-tag[data-rule=${rule}]`);
const messagesOn = (page: Page) =>
  page.evaluate(() => window.motionLog.messages.map(({ rule, text }) => `${rule}: ${text}`));

async function bookId(server: TestServer, title: string): Promise<string> {
  return (await server.sql<{ id: string }>('SELECT id FROM books WHERE title = $1', [title]))[0]!.id;
}

/** Dismisses cards until the engine has something to say about the top one, then plays its moment in the page. */
async function expectLitAtItsMoment(deck: DeckPage, rule: RuleKey, moment: RuleHit['moment'], words: RegExp) {
  const hitOn = ({ recommendations: [top] }: Deck) => top?.ruleHits.find((hit) => hit.rule === rule);
  let hit = hitOn(await deck.skip(0));
  for (let skipped = 0; !hit && skipped < 80; skipped++) hit = hitOn(await deck.skip(1));
  expect(hit).toMatchObject({ moment, message: expect.stringMatching(words) });
  expect(hit!.message).toMatch(/^\S+( \S+){2,4}$/);

  const { page } = deck;
  await recordMotionOnLoad(page);
  await deck.open();
  const key = KEY_FOR[moment];
  if (key) {
    expect(await messagesOn(page)).toEqual([]);
    await page.keyboard.press(key);
  }
  if (moment === 'right') {
    expect(await messagesOn(page)).toEqual([]);
    await page.keyboard.press('r');
  }
  await expect.poll(async () => (await messagesOn(page))[0]).toBe(`${rule}: ${hit!.message}`);
}

const ROWS: [Rules, RuleHit['moment'], RegExp, favourite?: string][] = [
  [{ finish_series: true }, 'top', /^Book 2 is next$/, 'The Hunger Games'],
  [{ standalones: true }, 'top', /^Skipped \d+ series books?$/, 'The Hunger Games'],
  [{ max_pages: 300 }, 'top', /^Just fits: (2[789]\d|300) pages$/],
  [{ only_tags: ['cosy'] }, 'top', /^Picked for cosy$/, 'Dune'],
  [{ exclude_tags: ['horror'] }, 'top', /^Hid \d+ horror picks?$/, 'The Shining'],
  [{ years: { from: 2020 } }, 'top', /^Skipped \d+ older books?$/],
  [{ max_age: 9 }, 'top', /^Hid \d+ older books?$/],
  [{ avoid_content: ['violence'] }, 'top', /^Hid \d+ for violence$/, 'The Shining'],
  [{ new_authors: true }, 'right', /^Your first /],
  [{ hidden_gems: true }, 'top', /^Few have found this$/],
  [{ wildcard: true }, 'top', /^Outside your usual taste$/, 'Dune'],
];

for (const [rules, moment, words, favourite] of ROWS) {
  const rule = Object.keys(rules)[0] as RuleKey;
  test(`${rule} lights at its moment with the engine's message`, async ({ deck, server }) => {
    await deck.setPreferences({ rules, favoriteBookIds: favourite ? [await bookId(server, favourite)] : [] });
    await expectLitAtItsMoment(deck, rule, moment, words);
  });
}

test('three_strikes warns on the second reject, for four seconds', async ({ deck, page, server }) => {
  await deck.setPreferences({ rules: { three_strikes: true } });
  await server.sql(
    `INSERT INTO recommendations (reader_id, book_id) SELECT $1, id FROM books WHERE author = 'Stephen King' LIMIT 2`,
    [deck.reader.id],
  );
  await deck.skip(1, 'left');
  await expectLitAtItsMoment(deck, 'three_strikes', 'left', /^One more benches King$/);
  await expect(page.locator('.rule-message')).toHaveCount(0);
  const [{ at, goneAt }] = await page.evaluate(() => window.motionLog.messages);
  expect(goneAt! - at).toBeGreaterThan(3800);
});

test('languages, in_library and request_quota light on an install that has their data', async ({
  context,
  server,
  admin,
}) => {
  await server.sql(`UPDATE books SET language = 'fr' WHERE series_name IS NULL AND pages % 2 = 0`);
  const inEnglish = new DeckPage(await context.newPage(), server, admin);
  await inEnglish.setPreferences({ rules: { languages: ['en'] } });
  await expectLitAtItsMoment(inEnglish, 'languages', 'top', /^Hid \d+ French books?$/);
  await inEnglish.page.close();

  await server.sql(
    `INSERT INTO holdings (book_id, library, url, narrator)
       SELECT id, 'Home', 'https://library.example/item', 'A. Narrator' FROM books WHERE series_name IS NULL LIMIT 20`,
  );
  const inLibrary = new DeckPage(await context.newPage(), server, admin);
  await inLibrary.setPreferences({ rules: { in_library: true } });
  await expectLitAtItsMoment(inLibrary, 'in_library', 'right', /^On the shelf now$/);
  await inLibrary.atRest();
  const link = inLibrary.top.getByRole('link', { name: 'In our library' });
  await expect(link).toHaveAttribute('href', 'https://library.example/item');
  await expect(inLibrary.top).toContainText('Read by A. Narrator');
  await expect.poll(async () => (await inLibrary.saved()).at(-1)).toMatch(/^right/);
  await inLibrary.page.close();

  const deck = new DeckPage(await context.newPage(), server, admin);
  await deck.setPreferences({ rules: { request_quota: 2 } });
  await expectLitAtItsMoment(deck, 'request_quota', 'toast', /^Last request this week$/);
  await deck.button('Request').click();
  await deck.button('Want it').click();
  await expect(deck.button('Request')).toBeDisabled();
  await expect(deck.toast).toContainText('No requests left this week');

  await deck.button('Cancel').click();
  await tag(deck.page, 'request_quota').click();
  await deck.page.getByRole('switch', { name: 'Requests a week' }).uncheck();
  await deck.button('Save').click();
  await expect(deck.page.locator('.rule-tag')).toHaveText(['Standard']);
  await deck.button('Where to get it').click();
  await expect(deck.page.getByRole('dialog').getByRole('link', { name: 'Open Library' })).toBeVisible();
});

/** Gives the first cards these hits, so that the bar's own behaviour can be seen on known cards. */
async function plantHits(deck: DeckPage, server: TestServer, hitsByCard: [RuleKey, string, warning?: boolean][][]) {
  const { recommendations } = await deck.skip(0);
  for (const [at, { id }] of recommendations.entries()) {
    const hits = (hitsByCard[at] ?? []).map(([rule, message, warning = false]) => ({
      rule,
      message,
      warning,
      moment: 'top',
    }));
    await server.sql('UPDATE recommendations SET rule_hits = $2, pinned = true WHERE id = $1', [
      id,
      JSON.stringify(hits),
    ]);
  }
}

test.describe('on a phone', () => {
  test.use(PHONE);

  test('several tags light at once, open a collapsed bar and move nothing', async ({ deck, page, server }) => {
    await deck.setPreferences({ rules: { standalones: true, max_pages: 900, wildcard: true, hidden_gems: true } });
    await plantHits(deck, server, [
      [],
      [
        ['wildcard', 'Outside your usual taste'],
        ['hidden_gems', 'Few have found this'],
        ['years', 'This rule is off'],
      ],
    ]);
    await deck.open();
    const bar = page.locator('#active-rules-bar');
    const restingColour = await bar.evaluate((node) => getComputedStyle(node).backgroundColor);
    const box = await deck.top.boundingBox();
    await deck.button('Collapse the rules').tap();
    await expect(tag(page, 'wildcard')).toBeHidden();

    const log = await recordMotion(page);
    const lit = page.waitForFunction(() => {
      const message = document.querySelector('[data-rule=hidden_gems].rule-highlighted .rule-message');
      if (!message?.checkVisibility()) return;
      return {
        glow: getComputedStyle(message.parentElement!).boxShadow,
        weight: getComputedStyle(message).fontWeight,
        bar: getComputedStyle(message.closest('section')!).backgroundColor,
      };
    });
    await deck.button('Dismiss').tap();
    const looks = await (await lit).jsonValue();
    expect(looks).toMatchObject({ glow: 'rgb(244, 164, 96) 0px 0px 10px 0px', weight: '700' });
    expect(looks!.bar).not.toBe(restingColour);
    expect(await log.first('rule-pulse')).toMatchObject({ duration: 500, middle: { scale: 1.05 }, to: { scale: 1 } });
    expect(await log.first('rule-message-in')).toMatchObject({ duration: 300, from: { x: -5, opacity: 0 } });
    await deck.atRest();
    expect(await deck.top.boundingBox()).toEqual(box);
    await expect(bar.locator(':focus')).toHaveCount(0);

    await expect(tag(page, 'wildcard')).toBeHidden();
    const { messages, layoutShift } = await log.read();
    expect(messages.map(({ rule }) => rule)).toEqual(['hidden_gems', 'wildcard']);
    expect(messages[0]!.at).toBe(messages[1]!.at);
    expect(messages[0]!.goneAt! - messages[0]!.at).toBeGreaterThan(2800);
    expect(layoutShift).toBe(0);
  });

  test('four lit messages can all be read, and large text leaves the menu clear of the links', async ({
    deck,
    page,
    server,
  }) => {
    await deck.setPreferences({ rules: { standalones: true, max_pages: 900, wildcard: true, hidden_gems: true } });
    await plantHits(deck, server, [
      [],
      [
        ['standalones', 'Skipped 12 series books', true],
        ['max_pages', 'Just fits: 892 pages', true],
        ['wildcard', 'Outside your usual taste', true],
        ['hidden_gems', 'Few have found this', true],
      ],
    ]);
    await deck.open();
    const log = await recordMotion(page);
    await deck.button('Dismiss').tap();
    const messages = page.locator('.rule-message');
    await expect(messages).toHaveCount(4);
    await Promise.all([0, 1, 2, 3].map((at) => expect(messages.nth(at)).toBeInViewport({ ratio: 0.99 })));
    await expect(messages).toHaveCount(0);
    expect((await log.read()).layoutShift).toBe(0);

    await page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
    const dates = (await page.getByRole('link', { name: 'Dates' }).boundingBox())!;
    expect(dates.x + dates.width).toBeLessThanOrEqual((await deck.button('Menu').boundingBox())!.x);
  });
});

test('a rule lights once in five cards, a repeated warning restarts, and a setting keeps each to once', async ({
  deck,
  page,
  server,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await deck.setPreferences({ rules: { max_pages: 900, three_strikes: true } });
  const cards = Array.from({ length: 12 }, (_, at): Parameters<typeof plantHits>[2][number] => [
    ['max_pages', `Card number ${at}`],
  ]);
  for (const at of [1, 2]) cards[at]!.push(['three_strikes', `Warning number ${at}`, true]);
  await plantHits(deck, server, cards);
  await recordMotionOnLoad(page);
  await deck.open();
  await deck.swipe('up', 'up', 'up', 'up', 'up');
  await deck.button('Settings').click();
  await page.getByRole('switch', { name: 'only the first time' }).check();
  await deck.button('Cancel').click();
  await deck.swipe('up', 'up', 'up', 'up', 'up');
  await expect(page.locator('.rule-message')).toHaveCount(0);

  const { messages } = await page.evaluate(() => window.motionLog);
  expect(messages.map(({ text }) => text)).toEqual([
    'Card number 0',
    'Warning number 1',
    'Warning number 2',
    'Card number 5',
  ]);
  const [, first, second] = messages;
  expect(first!.goneAt).toBeLessThanOrEqual(second!.at);
  expect(second!.goneAt! - second!.at).toBeGreaterThan(3800);
});

test('rules are set from the bar, and one that leaves nothing is dropped in a tap', async ({ deck, page }) => {
  await deck.open();
  await deck.swipe('left');
  await expect(page.locator('.rule-tag')).toHaveText(['Standard']);
  await page.locator('.rule-tag.standard').click();
  const settings = page.getByRole('dialog', { name: 'Deck settings' });
  await expect(settings.locator('[data-setting]')).toHaveCount(15);
  await expect(settings.getByRole('switch', { name: 'Requests a week' })).toBeDisabled();
  for (const name of ['No series', 'Page limit', 'Never these']) await settings.getByRole('switch', { name }).check();
  await settings.getByLabel('Most pages').fill('1');
  await settings.getByRole('button', { name: 'horror' }).click();
  await deck.button('Save').click();

  await expect(page.locator('.rule-tag')).toHaveText(['No series', 'Up to 1 page', 'No horror']);
  await expect(page.getByText('Your rules leave nothing to deal')).toBeVisible();
  await tag(page, 'exclude_tags').click();
  await expect(settings.locator('[data-setting=exclude_tags]')).toBeFocused();
  await expect(settings.locator('[data-setting=exclude_tags]')).toBeInViewport();
  await page.keyboard.press('Escape');

  await page.getByRole('button', { name: 'Drop “Up to 1 page”' }).click();
  await expect(deck.cards).toHaveCount(3);
  expect((await deck.api('preferences')).rules).toEqual({ standalones: true, exclude_tags: ['horror'] });
});

test('favourites and the want-to-read shelf are changed from the deck, and the cards follow', async ({
  deck,
  page,
}) => {
  await deck.open();
  await deck.swipe('request');
  await deck.button('Settings').click();
  await deck.button('Edit favourites').click();
  await page.getByRole('searchbox', { name: 'Search by title or author' }).fill('Dune Frank Herbert');
  await page
    .getByRole('list', { name: 'Search results' })
    .getByRole('button', { name: /^Dune\W+(by )?Frank/ })
    .click();
  await deck.button('Save 1 favourite').click();
  await expect(deck.top.locator('.card-reason')).toContainText('Dune');
  await expect(deck.progress).toHaveText('2 / 20');

  await deck.button('Settings').click();
  await page.getByRole('switch', { name: 'Deal from my want-to-read shelf' }).check();
  await deck.button('Save').click();
  await expect(deck.progress).not.toContainText('/ 20');
  await page.getByRole('button', { name: 'Go back to all books' }).click();
  await expect(deck.progress).toContainText('/ 20');
});
