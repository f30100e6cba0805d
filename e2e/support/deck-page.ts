import type { CDPSession, Locator, Page } from '@playwright/test';
import type { Deck, SwipeHistory } from '../../src/contracts/deck';
import type { TestServer } from '../../test/server';
import { expect, test as base, type TestReader } from './fixtures';

export type Move = 'left' | 'up' | 'request' | 'like';

const KEYS: Record<Move, string[]> = {
  left: ['ArrowLeft'],
  up: ['ArrowUp'],
  request: ['ArrowRight', 'r'],
  like: ['ArrowRight', 'l'],
};
const DRAG_STEPS = 6;

interface DragOptions {
  /** How long the drag takes by its events' own clock, so that a busy machine cannot change its speed. */
  ms?: number;
  from?: Locator;
}

/** The deck as a reader uses it, with real touch on a phone profile and a mouse otherwise. */
export class DeckPage {
  readonly cards: Locator;
  readonly top: Locator;
  readonly toast: Locator;
  readonly undo: Locator;
  readonly pile: Locator;
  readonly progress: Locator;
  private input?: CDPSession;

  constructor(
    readonly page: Page,
    private readonly server: TestServer,
    readonly reader: TestReader,
    private readonly hasTouch = false,
  ) {
    this.cards = page.locator('.card-stack-item');
    this.top = page.locator('.card-stack-position-0');
    this.toast = page.locator('.swipe-toast');
    this.undo = page.getByRole('button', { name: 'Undo' });
    this.pile = page.locator('#discard');
    this.progress = page.locator('.deck-progress > p');
  }

  async open(origin = this.server.url): Promise<void> {
    await this.page.goto(`${origin}/bookdate`);
    await this.atRest();
  }

  async atRest(): Promise<void> {
    const isAtRest = () => document.querySelector('[data-action=left]:enabled, #round-end:focus') !== null;
    await this.page.waitForFunction(isAtRest, null, { timeout: 30_000 });
  }

  titles(): Promise<string[]> {
    return this.cards.locator('h2').allTextContents();
  }

  button(name: string): Locator {
    return this.page.getByRole('button', { name, exact: true });
  }

  press(target: Locator): Promise<void> {
    return this.hasTouch ? target.tap() : target.click();
  }

  /** Two presses on one spot, whatever the first puts there. */
  async doubleTap(target: Locator): Promise<void> {
    const input = (this.input ??= await this.page.context().newCDPSession(this.page));
    await target.click({ trial: true });
    const box = (await target.boundingBox())!;
    const point = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    // By the events' own clock, as for a drag.
    const startedAt = Date.now() - 300;
    for (const [step, isDown] of [true, false, true, false].entries()) {
      const timestamp = (startedAt + step * 70) / 1000;
      if (this.hasTouch) {
        const type = isDown ? 'touchStart' : 'touchEnd';
        await input.send('Input.dispatchTouchEvent', { type, touchPoints: isDown ? [point] : [], timestamp });
      } else {
        const type = isDown ? 'mousePressed' : 'mouseReleased';
        await input.send('Input.dispatchMouseEvent', { type, ...point, timestamp, button: 'left', clickCount: 1 });
      }
      if (!isDown) await this.page.getByRole('dialog').waitFor();
    }
  }

  /** Makes each move by keyboard, and waits for the stack to come to rest. */
  async swipe(...moves: Move[]): Promise<void> {
    for (const move of moves) {
      for (const key of KEYS[move]) await this.page.keyboard.press(key);
      await this.atRest();
    }
  }

  /** Drags and keeps hold. Resolves to a function that lets go, or has the browser cancel the touch. */
  async hold(dx: number, dy: number, { ms = 600, from }: DragOptions = {}) {
    const input = (this.input ??= await this.page.context().newCDPSession(this.page));
    // The top card's place, which is there even between two cards.
    const box = (await (from ?? this.page.locator('.card-stack-container')).boundingBox())!;
    const startedAt = Date.now() - ms;
    const send = (kind: 'down' | 'move' | 'up' | 'cancel', share: number) => {
      const point = { x: box.x + box.width / 2 + dx * share, y: box.y + box.height / 2 + dy * share };
      const timestamp = (startedAt + ms * share) / 1000;
      if (!this.hasTouch) {
        const type = kind === 'down' ? 'mousePressed' : kind === 'move' ? 'mouseMoved' : 'mouseReleased';
        return input.send('Input.dispatchMouseEvent', { type, ...point, timestamp, button: 'left', clickCount: 1 });
      }
      const type = ({ down: 'touchStart', move: 'touchMove', up: 'touchEnd', cancel: 'touchCancel' } as const)[kind];
      const touchPoints = kind === 'down' || kind === 'move' ? [point] : [];
      return input.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
    };
    await send('down', 0);
    for (let step = 1; step <= DRAG_STEPS; step++) await send('move', step / DRAG_STEPS);
    return (how: 'up' | 'cancel' = 'up') => send(how, 1);
  }

  async drag(dx: number, dy: number, options?: DragOptions): Promise<void> {
    const release = await this.hold(dx, dy, options);
    await release();
  }

  async api(route: string, body?: unknown, method?: string) {
    const reply = await this.server.api(`/api/bookdate/${route}`, { token: this.reader.token, body, method });
    expect(reply.status, JSON.stringify(reply.body)).toBe(200);
    return reply.body;
  }

  setPreferences(preferences: object) {
    return this.api('preferences', preferences, 'PUT');
  }

  /** Swipes through the API, to start a test further into a round. */
  async skip(count: number, action = 'up'): Promise<Deck> {
    let deck: Deck = await this.api('recommendations');
    for (let done = 0; done < count; done++) {
      deck = await this.api('swipe', { recommendationId: deck.recommendations[0]!.id, action });
    }
    return deck;
  }

  /** What the database holds, oldest first, as `left Title` or `right known Title`. */
  async saved(): Promise<string[]> {
    const { swipes }: SwipeHistory = await this.api('swipe?limit=1000');
    return swipes.map((swipe) => `${swipe.action}${swipe.markedAsKnown ? ' known' : ''} ${swipe.book.title}`).reverse();
  }

  expectSaved(swipes: string[]): Promise<void> {
    return expect.poll(() => this.saved()).toEqual(swipes);
  }
}

/** An element's computed transform and opacity, rounded. */
export function poseOf(element: Locator) {
  return element.evaluate((node) => {
    const { transform, opacity, zIndex } = getComputedStyle(node);
    const { a, b, e, f } = new DOMMatrix(transform);
    const round = (value: number) => Math.round(value * 100) / 100 + 0;
    return { x: round(e), y: round(f), scale: round(Math.hypot(a, b)), opacity: Number(opacity), z: Number(zIndex) };
  });
}

/** Gives a test the deck, not yet opened, and fails it on any uncaught error in the page. */
export const test = base.extend<{ deck: DeckPage }>({
  deck: async ({ page, server, reader, hasTouch }, use) => {
    const errors: Error[] = [];
    page.on('pageerror', (error) => errors.push(error));
    await use(new DeckPage(page, server, reader, hasTouch));
    expect(errors).toEqual([]);
  },
});

export { expect };
