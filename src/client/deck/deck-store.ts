import type { Deck } from '@/contracts/deck';
import { isRefusal, messageOf } from '@/contracts/errors';
import type { Preferences, PreferencesUpdate } from '@/contracts/preferences';
import type { DeviceStorage } from '../device-storage';
import { randomId } from '../random-id';
import type { DeckOutbox } from './deck-outbox';
import { applyMove, cardsOf, keepCardsOnScreen, replayMoves, viewOf, type DeckView, type Move } from './deck-view';
import type { Hold, OutboxEvent } from './outbox';
import type { Choice } from './outcome';

/** What a page starts from, and what the device keeps for opening with no network. */
export interface DeckSnapshot {
  view: DeckView;
  preferences: Preferences;
  /** When the server rendered the page. Meeting the same time again means the page came from a cache. */
  renderedAt: number;
}

export interface DeckState extends DeckSnapshot {
  /** The last swipe's card is still on its way out. */
  inFlight: boolean;
  undoCount: number;
  dealing: boolean;
  dealFailure: string | null;
  /** Set while moves cannot be delivered. */
  backlog: { hold: Hold; count: number } | null;
}

export const SNAPSHOT = 'deck';

/** The reader's deck. Moves show at once and go through the outbox; replies are merged in behind them. */
export class DeckStore {
  private state: DeckState;
  private readonly listeners = new Set<() => void>();
  /** The server's latest deck, kept back while a card is in flight. */
  private unmerged: Deck | null = null;
  /** The reader asked for different cards, so those on screen go too. */
  private replaceCards = false;
  /** The view holds a move that the server refused, or old preferences. */
  private isOutOfDate = false;
  /** Grows with each move and reply, which make a deck requested before them obsolete. */
  private revision = 0;

  constructor(
    initial: DeckSnapshot,
    private readonly outbox: DeckOutbox,
    private readonly storage: DeviceStorage,
  ) {
    this.state = { ...initial, inFlight: false, undoCount: 0, dealing: false, dealFailure: null, backlog: null };
  }

  getState = (): DeckState => this.state;

  subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** Adds what the device knows to what the page was rendered with. Returns a function that stops listening. */
  open(): () => void {
    const stop = this.outbox.subscribe((event) => this.hear(event));
    const saved = this.storage.read<DeckSnapshot>(SNAPSHOT);
    const waiting = this.outbox.waiting();
    const { view, renderedAt } = this.state;
    const isCachedPage = saved !== null && saved.renderedAt >= renderedAt;
    const isDeviceAhead = saved?.view.roundId === view.roundId && waiting.length > 0;

    if (isCachedPage) this.set(saved);
    this.set({ view: replayMoves(isCachedPage || isDeviceAhead ? saved.view : view, waiting) });
    this.noteBacklog();
    this.save();

    // A swipe can be confirmed between the server rendering a page and the old page closing.
    const mayHaveRaced = saved?.view.roundId === view.roundId && lastSwipeId(saved.view) !== lastSwipeId(view);
    if (isCachedPage || mayHaveRaced) void this.refresh({ replace: waiting.length === 0 });
    else void this.outbox.deliver();
    return stop;
  }

  swipe(choice: Choice): void {
    const [card] = this.state.view.upcoming;
    if (!card || this.state.inFlight) return;
    this.move({ kind: 'swipe', swipeId: randomId(), cardId: card.id, title: card.title, choice }, { inFlight: true });
  }

  /** The swiped card has left and the stack has advanced. */
  settle(): void {
    this.set({ inFlight: false });
    if (this.unmerged) this.merge();
  }

  undo(): void {
    const last = this.state.view.swiped.at(-1);
    if (!last) return;
    const after = { inFlight: false, undoCount: this.state.undoCount + 1, dealFailure: null };
    this.move({ kind: 'undo', swipeId: last.swipeId, title: last.card.title }, after);
    this.merge();
  }

  change(swipeId: string, title: string, choice: Choice): void {
    this.move({ kind: 'change', swipeId, title, choice });
    this.merge();
    // A changed past may close a card that is on screen, such as the next volume of a series.
    this.replaceCards ||= this.outbox.hold === null;
  }

  /** Sends what is waiting and catches up with other tabs and devices. */
  async wake(): Promise<void> {
    // Asking for a finished round would deal the next one unbidden.
    if (this.state.view.upcoming.length > 0 || this.isOutOfDate) {
      // With nothing waiting the server's cards stand, since an import elsewhere may have replaced these.
      await this.refresh({ replace: this.outbox.waiting().length === 0 });
    } else await this.outbox.deliver();
    this.noteBacklog();
  }

  async dealAgain(): Promise<void> {
    if (this.state.dealing) return;
    this.set({ dealing: true, dealFailure: null });
    try {
      await this.outbox.deliver();
      if (this.outbox.hold) return this.set({ dealFailure: CANNOT_DEAL[this.outbox.hold] });
      if (!(await this.load('generate'))) await this.refresh();
    } catch (error) {
      this.set({ dealFailure: messageOf(error) });
    } finally {
      this.set({ dealing: false });
    }
  }

  /** Saves a change and replaces the unswiped cards. Rejects with a sentence to show. */
  async savePreferences(change: PreferencesUpdate): Promise<Preferences> {
    await this.outbox.deliver();
    // An untouched quota is left out, because the admin may have changed it since this page loaded.
    const { request_quota, ...others } = change.rules ?? {};
    const isSameQuota = change.rules && request_quota === this.state.preferences.rules.request_quota;
    const body = isSameQuota ? { ...change, rules: others } : change;
    const preferences = await this.outbox.call<Preferences>('preferences', { method: 'PUT', body });
    this.set({ preferences, dealFailure: null });
    this.isOutOfDate = true;
    this.replaceCards = true;
    await this.refresh();
    return preferences;
  }

  private async refresh({ replace = false } = {}): Promise<void> {
    await this.outbox.deliver();
    if (this.outbox.hold) return;
    try {
      await this.load('recommendations', replace);
    } catch (error) {
      // The cards in hand are still good, and the next reply or `wake` brings the rest.
      if (!isRefusal(error)) throw error;
    }
  }

  /** False when a move overtook the request. */
  private async load(path: 'recommendations' | 'generate', replace = false): Promise<boolean> {
    const revision = ++this.revision;
    const deck = await this.outbox.call<Deck>(path, { method: path === 'generate' ? 'POST' : 'GET' });
    if (revision !== this.revision) return false;
    this.replaceCards ||= replace;
    this.receive(deck);
    return true;
  }

  private move(move: Move, after: Partial<DeckState> = {}): void {
    this.revision += 1;
    this.outbox.post(move);
    this.set({ view: applyMove(this.state.view, move), ...after });
    this.noteBacklog();
  }

  private hear(event: OutboxEvent<Deck>): void {
    if (event.type === 'delivered') {
      this.revision += 1;
      this.receive(event.reply);
    } else if (event.type === 'refused') {
      this.isOutOfDate = true;
      if (this.outbox.waiting().length === 0) void this.refresh();
    }
    this.noteBacklog();
  }

  private receive(deck: Deck): void {
    this.unmerged = deck;
    this.isOutOfDate = false;
    this.merge();
  }

  private merge(): void {
    const { view, inFlight } = this.state;
    if (this.unmerged && !inFlight) {
      const next = replayMoves(viewOf(this.unmerged), this.outbox.waiting(), cardsOf(view));
      this.set({ view: this.replaceCards ? next : keepCardsOnScreen(view, next) });
      this.unmerged = null;
      this.replaceCards = false;
    }
    this.save();
  }

  private noteBacklog(): void {
    const { hold } = this.outbox;
    const { backlog } = this.state;
    const count = this.outbox.waiting().length;
    const next = hold && count > 0 ? { hold, count } : null;
    if (next?.hold !== backlog?.hold || next?.count !== backlog?.count) this.set({ backlog: next });
  }

  private save(): void {
    const { view, preferences, renderedAt } = this.state;
    this.storage.write(SNAPSHOT, { view, preferences, renderedAt } satisfies DeckSnapshot);
  }

  private set(change: Partial<DeckState>): void {
    this.state = { ...this.state, ...change };
    this.listeners.forEach((listener) => listener());
  }
}

const CANNOT_DEAL: Record<Hold, string> = {
  unreachable: 'A new round needs a connection. Your swipes are safe on this device.',
  'signed-out': 'Sign in again for a new round. Your swipes are safe on this device.',
  busy: 'The server is busy. Your swipes are safe on this device; try again in a moment.',
};

function lastSwipeId(view: DeckView): string | undefined {
  return view.swiped.at(-1)?.swipeId;
}
