import { DeviceStorage, type Backing } from '../device-storage';
import { randomId } from '../random-id';
import type { Move } from './deck-view';

export interface QueuedMove {
  key: string;
  move: Move;
}

/** One reader's unconfirmed moves, oldest first. Each has its own key, so that tabs never overwrite each other. */
export class MoveQueue {
  private readonly storage: DeviceStorage;
  /** This tab's moves. It needs their replies even if another tab sends them first, and storage may fail. */
  private readonly own = new Map<string, Move>();

  constructor(readerId: string, backing?: () => Backing) {
    this.storage = new DeviceStorage(`bookdate:outbox:${readerId}:`, backing);
  }

  list(): QueuedMove[] {
    return this.keys().flatMap((key) => {
      const move = this.own.get(key) ?? this.storage.read<Move>(key);
      return move ? [{ key, move }] : [];
    });
  }

  /** False when the move is held in memory alone. */
  add(move: Move): boolean {
    // Never before the last move, even if the clock was set back.
    const order = Math.max(Date.now(), (parseInt(this.keys().at(-1) ?? '') || 0) + 1);
    const key = `${String(order).padStart(15, '0')}-${randomId().slice(0, 8)}`;
    this.own.set(key, move);
    return this.storage.write(key, move);
  }

  remove(key: string): void {
    this.own.delete(key);
    this.storage.remove(key);
  }

  private keys(): string[] {
    return [...new Set([...this.own.keys(), ...this.storage.names()])].sort();
  }
}
