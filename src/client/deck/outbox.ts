import { isRefusal, type Refusal } from '@/contracts/errors';
import type { Move } from './deck-view';
import type { MoveQueue } from './move-queue';

const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 8000;

/** Why moves are waiting. */
export type Hold = 'unreachable' | 'signed-out' | 'busy';

export type OutboxEvent<Reply> =
  | { type: 'delivered'; move: Move; reply: Reply }
  | { type: 'refused' }
  | { type: 'held' }
  /** A run of deliveries has ended. */
  | { type: 'sent' }
  | { type: 'notice'; message: string };

/** Sends a queue's moves in order, each until the server confirms or refuses it. */
export class Outbox<Reply extends { notice?: string | null }> {
  hold: Hold | null = null;
  private readonly listeners = new Set<(event: OutboxEvent<Reply>) => void>();
  private delivery: Promise<void> | null = null;
  private retry: ReturnType<typeof setTimeout> | undefined;
  private failures = 0;
  private isDurable = true;

  constructor(
    private readonly queue: MoveQueue,
    private readonly request: (move: Move) => Promise<Reply>,
  ) {}

  waiting(): Move[] {
    return this.queue.list().map(({ move }) => move);
  }

  subscribe(listener: (event: OutboxEvent<Reply>) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  post(move: Move): void {
    if (!this.queue.add(move) && this.isDurable) {
      this.isDurable = false;
      this.emit({ type: 'notice', message: 'This browser cannot store swipes. Keep the page open while offline.' });
    }
    // In a task of its own, since starting a request would hold up the frame that shows the move.
    if (this.hold !== 'busy') this.deliverIn(0);
  }

  /** Resolves once nothing is waiting or the server cannot take more; `hold` says which. */
  deliver(): Promise<void> {
    this.pause();
    return (this.delivery ??= Promise.resolve().then(() => this.sendAll()));
  }

  /** Stops retrying until the next move or call of `deliver`. */
  pause(): void {
    clearTimeout(this.retry);
  }

  private async sendAll(): Promise<void> {
    let hasSent = false;
    try {
      for (let [next] = this.queue.list(); next; [next] = this.queue.list()) {
        const reply = await this.request(next.move).catch((error: unknown) => {
          if (isRefusal(error)) return error;
          throw error;
        });
        this.hold = isRefusal(reply) ? holdFor(reply) : null;
        if (isRefusal(reply) && this.hold) return this.retryLater(reply);

        const message = isRefusal(reply) ? describeRefusal(next.move, reply) : reply.notice;
        if (message) this.emit({ type: 'notice', message });
        this.failures = 0;
        hasSent = true;
        this.queue.remove(next.key);
        this.emit(isRefusal(reply) ? { type: 'refused' } : { type: 'delivered', move: next.move, reply });
      }
      this.hold = null;
    } finally {
      this.delivery = null;
      if (hasSent) this.emit({ type: 'sent' });
    }
  }

  private retryLater({ retryAfterSeconds = 0 }: Refusal): void {
    const backOff = Math.min(FIRST_RETRY_MS * 2 ** this.failures++, LONGEST_RETRY_MS);
    this.deliverIn(Math.max(backOff, retryAfterSeconds * 1000));
    this.emit({ type: 'held' });
  }

  private deliverIn(ms: number): void {
    this.pause();
    this.retry = setTimeout(() => void this.deliver(), ms);
  }

  private emit(event: OutboxEvent<Reply>): void {
    this.listeners.forEach((listener) => listener(event));
  }
}

function holdFor({ status, code }: Refusal): Hold | null {
  if (status === 0 || code === 'bad_reply') return 'unreachable';
  if (status === 401) return 'signed-out';
  return status === 408 || status === 429 || status >= 500 ? 'busy' : null;
}

function describeRefusal(move: Move, refusal: Refusal): string | null {
  // Undoing a swipe that was never saved leaves things as the reader wanted them.
  if (move.kind === 'undo' && refusal.status === 404) return null;
  return `Your ${move.kind} for “${move.title}” was not saved. ${refusal.message}`;
}
