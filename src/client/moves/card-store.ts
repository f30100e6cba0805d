import type { Card } from '@/contracts/deck';
import { randomId } from '../random-id';
import type { Move } from './move';
import { NO_BACKLOG, type Backlog, type MoveReply, type Outbox, type OutboxEvent } from './outbox';
import type { Choice } from './outcome';

export interface StackState {
  /** The last swipe's card is still on its way out. */
  inFlight: boolean;
  undoCount: number;
  backlog: Backlog;
}

/** What a reader's deck and a book date share: moves show at once, and go through an outbox. */
export abstract class CardStore<Own, Reply extends MoveReply> {
  protected state: Own & StackState;
  abstract readonly outbox: Outbox<Reply>;
  private readonly listeners = new Set<() => void>();

  constructor(own: Own) {
    this.state = { ...own, inFlight: false, undoCount: 0, backlog: NO_BACKLOG };
  }

  getState = (): Own & StackState => this.state;

  subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** Takes up what the device holds from earlier. Returns a function that stops listening. */
  open(): () => void {
    const noteBacklog = (): void => this.set({ backlog: this.outbox.getBacklog() });
    const stop = this.outbox.subscribe((event) => (event.type === 'backlog' ? noteBacklog() : this.hear(event)));
    noteBacklog();
    this.resume();
    return stop;
  }

  swipe(choice: Choice): void {
    const [card] = this.cards().upcoming;
    if (!card || this.state.inFlight) return;
    this.play({ kind: 'swipe', swipeId: randomId(), cardId: card.id, title: card.title, choice });
    this.set({ inFlight: true });
  }

  /** The swiped card has left and the stack has advanced. */
  settle(): void {
    this.set({ inFlight: false });
    this.arrange();
  }

  undo(): void {
    const last = this.cards().swiped.at(-1);
    if (!last) return;
    this.set({ inFlight: false, undoCount: this.state.undoCount + 1 });
    this.play({ kind: 'undo', swipeId: last.swipeId, title: last.card.title });
  }

  protected play(move: Move): void {
    this.outbox.post(move);
    this.show(move);
  }

  protected set(change: Partial<Own> | Partial<StackState>): void {
    this.state = { ...this.state, ...change };
    this.listeners.forEach((listener) => listener());
  }

  /** The pile, oldest first, and the stack, top first. */
  protected abstract cards(): { swiped: { swipeId: string; card: Card }[]; upcoming: Card[] };
  /** Shows and sends the moves left from an earlier visit. */
  protected abstract resume(): void;
  /** Shows a move that the reader has just made. */
  protected abstract show(move: Move): void;
  /** Shows what the server said while a card was in flight. */
  protected abstract arrange(): void;
  protected abstract hear(event: OutboxEvent<Reply>): void;
}
