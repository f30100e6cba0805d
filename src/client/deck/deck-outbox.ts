import type { Deck } from '@/contracts/deck';
import { isRefusal } from '@/contracts/errors';
import { api, type ApiOptions } from '../api';
import type { Move } from '../moves/move';
import { MoveQueue } from '../moves/move-queue';
import { Outbox, REPLY_TIMEOUT_MS, type MoveReply } from '../moves/outbox';

export type DeckReply = Deck & MoveReply;

/** The outbox of one reader's own deck. */
export class DeckOutbox extends Outbox<DeckReply> {
  constructor(
    private readonly readerId: string,
    queue = new MoveQueue(readerId),
    private readonly send: typeof api = api,
  ) {
    super(queue, (move) => this.sendMove(move));
  }

  /** Calls the API as this reader only: if someone else has signed in since, the server answers 401. */
  call<Reply>(path: string, options: ApiOptions = {}): Promise<Reply> {
    const headers = { 'x-bookdate-reader': this.readerId };
    return this.send<Reply>(`/api/bookdate/${path}`, {
      ...options,
      headers,
      signal: AbortSignal.timeout(REPLY_TIMEOUT_MS),
    }).catch((error: unknown) => {
      if (isRefusal(error) && error.code === 'reader_deleted') this.emit({ type: 'deleted' });
      throw error;
    });
  }

  private sendMove(move: Move): Promise<DeckReply> {
    const { swipeId } = move;
    switch (move.kind) {
      case 'swipe':
        return this.call('swipe', { body: { swipeId, recommendationId: move.cardId, ...move.choice } });
      case 'change':
        return this.call(`swipe/${encodeURIComponent(swipeId)}`, { method: 'PATCH', body: move.choice });
      case 'undo':
        return this.call('swipe/undo', { body: { swipeId } });
    }
  }
}

const outboxes = new Map<string, DeckOutbox>();

/** One outbox a reader in each tab, which outlives the page that filled it. */
export function outboxOf(readerId: string): DeckOutbox {
  const outbox = outboxes.get(readerId) ?? new DeckOutbox(readerId);
  if (typeof window !== 'undefined') outboxes.set(readerId, outbox);
  return outbox;
}
