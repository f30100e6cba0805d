import { isRefusal, type Refusal } from '@/contracts/errors';
import { holdFor, type Hold } from './hold';
import type { Move } from './move';
import type { MoveQueue, SetAside } from './move-queue';

export const REPLY_TIMEOUT_MS = 20_000;
const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 8000;

/** The moves that are not getting through. */
export interface Backlog {
  hold: Hold | null;
  /** Oldest first. Empty while nothing holds them up. */
  held: Move[];
  aside: SetAside[];
}

export const NO_BACKLOG: Backlog = { hold: null, held: [], aside: [] };

export interface MoveReply {
  notice?: string | null;
}

export type OutboxEvent<Reply> =
  | { type: 'delivered'; move: Move; reply: Reply }
  /** A move left unsaved, or left through another tab, so a screen that counted on it may be wrong. */
  | { type: 'withdrawn' }
  /** A run of deliveries has ended. */
  | { type: 'sent' }
  | { type: 'backlog' }
  /** The account is gone. Its moves stay on the device, since a backup may bring it back. */
  | { type: 'deleted' }
  | { type: 'notice'; message: string; tone: 'info' | 'error' };

/** What a screen can do with any outbox. */
export type OutboxControls = Pick<Outbox<MoveReply>, 'subscribe' | 'deliver' | 'setAside' | 'tryAgain' | 'discard'>;

/** Sends a queue's moves in order, each until the server confirms or refuses it, or the reader sets it aside. */
export class Outbox<Reply extends MoveReply> {
  private backlog = NO_BACKLOG;
  /** Why the oldest move did not go, and how often it has not. */
  private failure: { key: string; count: number; hold: Hold } | null = null;
  private readonly listeners = new Set<(event: OutboxEvent<Reply>) => void>();
  private delivery: Promise<void> | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private hasWarnedOfStorage = false;

  constructor(
    private readonly queue: MoveQueue,
    private readonly request: (move: Move) => Promise<Reply>,
  ) {}

  get hold(): Hold | null {
    return this.backlog.hold;
  }

  getBacklog = (): Backlog => this.backlog;

  subscribe = (listener: (event: OutboxEvent<Reply>) => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  waiting(): Move[] {
    return this.queue.list().map(({ move }) => move);
  }

  /** The swipes that are set aside. Their cards stay off the screen, or the reader would meet the same failure again. */
  swipesAside(): Extract<Move, { kind: 'swipe' }>[] {
    return this.queue.aside().flatMap(({ moves: [move] }) => (move.kind === 'swipe' ? [move] : []));
  }

  post(move: Move): void {
    this.queue.add(move);
    this.noteBacklog();
    // In a task of its own, since starting a request would hold up the frame that shows the move.
    if (this.hold?.kind !== 'failing') this.deliverIn(0);
  }

  /** Resolves once nothing is waiting or the server cannot take more; `hold` says which. */
  deliver(): Promise<void> {
    this.pause();
    return (this.delivery ??= Promise.resolve().then(() => this.sendAll()));
  }

  /** Stops retrying until the next move or call of `deliver`. */
  pause(): void {
    clearTimeout(this.timer);
  }

  /** Sets the failing move aside, so that the rest can go. */
  async setAside(): Promise<void> {
    const key = this.failure?.key;
    // A try that is under way may yet work.
    await this.delivery;
    this.queue.forgetSettledElsewhere();
    const [oldest] = this.queue.list();
    if (oldest && oldest.key === key && this.hold && !this.queue.setAsideOldest(this.hold.message)) {
      const message = `You have changed your mind about “${oldest.move.title}” since, so that is sent instead.`;
      this.emit({ type: 'notice', message, tone: 'info' });
    }
    return this.goOn();
  }

  tryAgain(asideKey: string): Promise<void> {
    this.queue.restore(asideKey);
    this.noteBacklog();
    return this.deliver();
  }

  discard(asideKey: string): Promise<void> {
    this.queue.discard(asideKey);
    return this.goOn();
  }

  private goOn(): Promise<void> {
    this.noteBacklog();
    this.emit({ type: 'withdrawn' });
    return this.deliver();
  }

  private async sendAll(): Promise<void> {
    let hasSent = false;
    try {
      for (let [next] = this.queue.list(); next; [next] = this.queue.list()) {
        const { key, move } = next;
        const reply = await this.request(move).catch((error: unknown) => {
          if (isRefusal(error)) return error;
          throw error;
        });
        const count = this.failure?.key === key ? this.failure.count + 1 : 1;
        const hold = isRefusal(reply) && holdFor(reply, count);
        if (isRefusal(reply) && hold) {
          this.failure = { key, count, hold };
          if (!this.queue.forgetSettledElsewhere()) return this.retryLater(reply, count);
          this.emit({ type: 'withdrawn' });
          continue;
        }

        hasSent = true;
        this.queue.remove(key);
        this.noteBacklog();
        this.announce(move, reply);
      }
    } finally {
      this.delivery = null;
      this.noteBacklog();
      if (hasSent) this.emit({ type: 'sent' });
    }
  }

  private announce(move: Move, reply: Reply | Refusal): void {
    const message = isRefusal(reply) ? describeRefusal(move, reply) : reply.notice;
    // After a swipe, a notice only says that a shelf was left as it was.
    const tone = move.kind === 'swipe' && !isRefusal(reply) ? 'info' : 'error';
    if (message) this.emit({ type: 'notice', message, tone });
    this.emit(isRefusal(reply) ? { type: 'withdrawn' } : { type: 'delivered', move, reply });
  }

  private retryLater({ retryAfterSeconds = 0 }: Refusal, failures: number): void {
    const backOff = Math.min(FIRST_RETRY_MS * 2 ** (failures - 1), LONGEST_RETRY_MS);
    this.deliverIn(Math.max(backOff, retryAfterSeconds * 1000));
  }

  private deliverIn(ms: number): void {
    this.pause();
    this.timer = setTimeout(() => void this.deliver(), ms);
  }

  private noteBacklog(): void {
    if (!this.queue.isDurable && !this.hasWarnedOfStorage) {
      this.hasWarnedOfStorage = true;
      const message = 'This browser cannot store swipes. Keep the page open while offline.';
      this.emit({ type: 'notice', message, tone: 'error' });
    }
    const queued = this.failure ? this.queue.list() : [];
    if (queued[0]?.key !== this.failure?.key) this.failure = null;
    const hold = this.failure?.hold ?? null;
    const backlog = { hold, held: hold ? queued.map(({ move }) => move) : [], aside: this.queue.aside() };
    if (JSON.stringify(backlog) === JSON.stringify(this.backlog)) return;
    this.backlog = backlog;
    this.emit({ type: 'backlog' });
  }

  protected emit(event: OutboxEvent<Reply>): void {
    this.listeners.forEach((listener) => listener(event));
  }
}

function describeRefusal(move: Move, { code, message }: Refusal): string | null {
  // Undoing a swipe that was never saved leaves things as the reader wanted them.
  if (move.kind === 'undo' && (code === 'unknown_swipe' || code === 'nothing_to_undo')) return null;
  return `Your ${move.kind} for “${move.title}” was not saved. ${message}`;
}
