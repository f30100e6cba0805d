import type { Card, Deck } from '@/contracts/deck';
import { isRefusal, messageOf } from '@/contracts/errors';
import type { Preferences, PreferencesPatch } from '@/contracts/preferences';
import type { DeviceStorage } from '../device-storage';
import { cameBack } from '../going-back';
import { CardStore, type StackState } from '../moves/card-store';
import type { Hold } from '../moves/hold';
import type { Move } from '../moves/move';
import type { OutboxEvent } from '../moves/outbox';
import type { Choice } from '../moves/outcome';
import type { DeckOutbox, DeckReply } from './deck-outbox';
import {
  applyMove,
  cardsOf,
  isFinished,
  keepCardsOnScreen,
  replayMoves,
  viewOf,
  withoutSwipes,
  type DeckView,
} from './deck-view';
import { correctsReasons } from './reasons';

/** What a page starts from, and what the device keeps for opening with no network. */
export interface DeckSnapshot {
  view: DeckView;
  preferences: Preferences;
  /** When the server rendered the page. Meeting the same time again means the page came from a cache. */
  renderedAt: number;
}

interface OwnState extends DeckSnapshot {
  /** The page opened on a finished round, which the next may be about to replace. */
  isOpening: boolean;
  dealing: boolean;
  dealFailure: string | null;
  /** The reader's account is gone, so no move can be saved. */
  isDeleted: boolean;
}

export type DeckState = OwnState & StackState;

/** Only what the reader changed, since another device may have changed the rest. */
export type PreferencesChange = Omit<PreferencesPatch, 'favoriteBookIds'> & {
  favourites?: { added: string[]; removed: string[] };
};

export const SNAPSHOT = 'deck';

/** The reader's deck. The server's replies are merged in behind the cards on screen. */
export class DeckStore extends CardStore<OwnState, DeckReply> {
  /** The server's latest deck, kept back while a card is in flight. */
  private unmerged: Deck | null = null;
  /** The reader asked for different cards, so those on screen go too. */
  private replaceCards = false;
  /** The unswiped cards as the server last gave them. */
  private dealt: Card[];
  /** Since the last merge the server has taken a changed decision or an undo, here or from another device. */
  private hasPastChanged = false;
  /** Grows with each move and reply, which make a deck requested before them obsolete. */
  private revision = 0;

  constructor(
    initial: DeckSnapshot,
    readonly outbox: DeckOutbox,
    private readonly storage: DeviceStorage,
  ) {
    super({ ...initial, isOpening: isFinished(initial.view), dealing: false, dealFailure: null, isDeleted: false });
    this.dealt = initial.view.upcoming;
  }

  change(swipeId: string, book: { id: string; title: string }, choice: Choice): void {
    this.play({ kind: 'change', swipeId, bookId: book.id, title: book.title, choice });
    // A changed past may close a card that is on screen, such as the next volume of a series.
    this.replaceCards ||= this.outbox.hold === null;
  }

  /** Sends what is waiting and catches up with other tabs and devices. */
  async wake(): Promise<void> {
    // With nothing waiting the server's cards stand, since an import elsewhere may have replaced these.
    await this.refresh({ replace: this.outbox.waiting().length === 0 });
    await this.reloadPreferences();
  }

  async dealAgain(): Promise<void> {
    if (this.state.dealing) return;
    this.set({ dealing: true, dealFailure: null });
    try {
      await this.outbox.deliver();
      if (this.outbox.hold) return this.set({ dealFailure: CANNOT_DEAL[this.outbox.hold.kind] });
      if (!(await this.load('generate'))) await this.refresh();
    } catch (error) {
      this.set({ dealFailure: messageOf(error) });
    } finally {
      this.set({ dealing: false });
    }
  }

  /** Saves a change and replaces the unswiped cards. Rejects with a sentence to show. */
  async savePreferences({ favourites, ...change }: PreferencesChange): Promise<Preferences> {
    await this.outbox.deliver();
    const body: PreferencesPatch = change;
    if (favourites) {
      const { favoriteBookIds } = await this.outbox.call<Preferences>('preferences');
      const kept = favoriteBookIds.filter((id) => !favourites.removed.includes(id));
      body.favoriteBookIds = [...new Set([...kept, ...favourites.added])];
    }
    const preferences = await this.outbox.call<Preferences>('preferences', { method: 'PATCH', body });
    this.set({ preferences, dealFailure: null });
    this.replaceCards = true;
    await this.refresh({ mayDeal: isFinished(this.state.view) });
    return preferences;
  }

  protected cards(): DeckView {
    return this.state.view;
  }

  protected resume(): void {
    const saved = this.storage.read<DeckSnapshot>(SNAPSHOT);
    const waiting = this.outbox.waiting();
    const { view, renderedAt } = this.state;
    const isCachedPage = saved !== null && saved.renderedAt >= renderedAt;
    const isDeviceAhead = saved?.view.roundId === view.roundId && waiting.length > 0;

    if (isCachedPage) this.set(saved);
    this.setView(replayMoves(isCachedPage || isDeviceAhead ? saved.view : view, waiting));
    this.save();

    if (isFinished(view) && !isCachedPage && waiting.length === 0 && !cameBack()) {
      void this.refresh({ replace: true, mayDeal: true }).finally(() => this.set({ isOpening: false }));
      return;
    }
    this.set({ isOpening: false });

    // A swipe can be confirmed between the server rendering a page and the old page closing.
    const mayHaveRaced = saved?.view.roundId === view.roundId && lastSwipeId(saved.view) !== lastSwipeId(view);
    if (isCachedPage || mayHaveRaced) void this.refresh({ replace: waiting.length === 0 });
    else void this.outbox.deliver();
    if (isCachedPage) void this.reloadPreferences();
  }

  protected show(move: Move): void {
    this.revision += 1;
    this.set({ view: applyMove(this.state.view, move), dealFailure: null });
    // A swipe is stored with the merge of its reply, which spares the first frame of its exit.
    if (move.kind !== 'swipe') this.merge();
  }

  protected arrange(): void {
    if (this.unmerged) this.merge();
  }

  protected hear(event: OutboxEvent<DeckReply>): void {
    if (event.type === 'delivered') {
      this.revision += 1;
      this.hasPastChanged ||= event.move.kind !== 'swipe';
      this.receive(event.reply);
    } else if (event.type === 'deleted') {
      this.set({ isDeleted: true });
      this.save();
    } else if (event.type === 'withdrawn') {
      this.set({ dealFailure: null });
      if (!this.state.inFlight) this.setView(this.state.view);
      if (this.outbox.waiting().length === 0) void this.refresh();
    }
  }

  /** Only with `mayDeal` does a round with no card left give way to the next. */
  private async refresh({ replace = false, mayDeal = false } = {}): Promise<void> {
    await this.outbox.deliver();
    if (this.outbox.hold) return;
    try {
      await this.load(mayDeal ? 'recommendations' : 'recommendations?keepRound=1', replace);
    } catch (error) {
      // The cards in hand are still good, and the next reply or `wake` brings the rest.
      if (!isRefusal(error)) throw error;
    }
  }

  private async reloadPreferences(): Promise<void> {
    const before = this.state.preferences;
    try {
      const preferences = await this.outbox.call<Preferences>('preferences');
      // A save made meanwhile has brought newer ones.
      if (this.state.preferences === before) this.set({ preferences });
      this.save();
    } catch (error) {
      if (!isRefusal(error)) throw error;
    }
  }

  /** False when a move overtook the request. */
  private async load(
    path: 'recommendations' | 'recommendations?keepRound=1' | 'generate',
    replace = false,
  ): Promise<boolean> {
    const revision = ++this.revision;
    const deck = await this.outbox.call<Deck>(path, { method: path === 'generate' ? 'POST' : 'GET' });
    if (revision !== this.revision) return false;
    this.replaceCards ||= replace;
    this.receive(deck);
    return true;
  }

  private receive(deck: Deck): void {
    this.hasPastChanged ||= correctsReasons(this.dealt, deck.recommendations);
    this.dealt = deck.recommendations;
    this.unmerged = deck;
    if (this.state.isDeleted) this.set({ isDeleted: false });
    this.merge();
  }

  private merge(): void {
    const { view, inFlight } = this.state;
    if (this.unmerged && !inFlight) {
      const next = replayMoves(viewOf(this.unmerged), this.outbox.waiting(), cardsOf(view));
      this.setView(this.replaceCards ? next : keepCardsOnScreen(view, next, this.hasPastChanged));
      this.unmerged = null;
      this.replaceCards = false;
      this.hasPastChanged = false;
    }
    this.save();
  }

  private setView(view: DeckView): void {
    this.set({ view: withoutSwipes(view, this.outbox.swipesAside()) });
  }

  private save(): void {
    const { view, preferences, renderedAt, isDeleted } = this.state;
    // Or the deck would open again with no network.
    if (isDeleted) return this.storage.remove(SNAPSHOT);
    this.storage.write(SNAPSHOT, { view, preferences, renderedAt } satisfies DeckSnapshot);
  }
}

const CANNOT_DEAL: Record<Hold['kind'], string> = {
  unreachable: 'A new round needs a connection. Your swipes are safe on this device.',
  'signed-out': 'Sign in again for a new round. Your swipes are safe on this device.',
  failing: 'A new round must wait until your swipes are saved. They are safe on this device.',
};

function lastSwipeId(view: DeckView): string | undefined {
  return view.swiped.at(-1)?.swipeId;
}
