import { DeviceStorage, type Backing } from '../device-storage';
import type { Move } from './move';
import { StoredList } from './stored-list';

export interface QueuedMove {
  key: string;
  move: Move;
}

/** A move that kept failing, then the later ones that make no sense without it. */
export interface SetAside {
  key: string;
  moves: [Move, ...Move[]];
  /** What the server last said. */
  problem: string;
}

/** The unconfirmed moves of one reader or one member of a date: those that wait, oldest first, and those set aside. */
export class MoveQueue {
  private readonly waiting: StoredList<Move>;
  private readonly parked: StoredList<Omit<SetAside, 'key'>>;
  /** This tab's moves. It needs their replies even if another tab sends them first. */
  private readonly own = new Map<string, Move>();

  constructor(ownerId: string, backing?: () => Backing) {
    this.waiting = new StoredList(new DeviceStorage(`bookdate:outbox:${ownerId}:`, backing));
    this.parked = new StoredList(new DeviceStorage(`bookdate:aside:${ownerId}:`, backing));
  }

  get isDurable(): boolean {
    return this.waiting.isDurable && this.parked.isDurable;
  }

  list(): QueuedMove[] {
    const moves = [...new Map([...this.waiting.entries(), ...this.own])].map(([key, move]) => ({ key, move }));
    return moves.sort((a, b) => (a.key < b.key ? -1 : 1));
  }

  aside(): SetAside[] {
    return this.parked.entries().map(([key, entry]) => ({ key, ...entry }));
  }

  add(move: Move): void {
    const earlier = this.aside().find(({ moves }) => moves[0].swipeId === move.swipeId);
    if (earlier && !overrules(move, earlier.moves[0])) {
      return this.parked.replace(earlier.key, { problem: earlier.problem, moves: [...earlier.moves, move] });
    }
    // Trying the earlier move again would otherwise reverse this one.
    if (earlier) this.discard(earlier.key);
    this.enqueue(move);
  }

  remove(key: string): void {
    this.own.delete(key);
    this.waiting.remove(key);
  }

  /** Forgets this tab's moves that another tab has delivered or set aside. Says whether there were any. */
  forgetSettledElsewhere(): boolean {
    const stored = this.waiting.keys();
    const gone = [...this.own.keys()].filter((key) => !stored.includes(key));
    gone.forEach((key) => this.own.delete(key));
    return gone.length > 0;
  }

  /** Takes the oldest move out of the way. False if nothing needed keeping, because a later move overrules it. */
  setAsideOldest(problem: string): boolean {
    const [oldest, ...later] = this.list();
    if (!oldest) return false;
    const overruledAt = later.findIndex(({ move }) => overrules(move, oldest.move));
    const isKept = overruledAt < 0;
    const dependants = dependantsOf(oldest.move, isKept ? later : later.slice(0, overruledAt));
    if (isKept) this.parked.add({ problem, moves: [oldest.move, ...dependants.map(({ move }) => move)] });
    for (const { key } of [oldest, ...dependants]) this.remove(key);
    return isKept;
  }

  /** Puts what was set aside at the end of the queue. */
  restore(key: string): void {
    const entry = this.aside().find((other) => other.key === key);
    entry?.moves.forEach((move) => this.enqueue(move));
    this.discard(key);
  }

  discard(key: string): void {
    this.parked.remove(key);
  }

  private enqueue(move: Move): void {
    this.own.set(this.waiting.add(move), move);
  }
}

/** Whether `later` says all that the reader wants of a swipe, even if `earlier` never arrives. */
function overrules(later: Move, earlier: Move): boolean {
  // A change needs its swipe to have been saved. An undo of one that was not is harmless.
  return later.swipeId === earlier.swipeId && (earlier.kind !== 'swipe' || later.kind === 'undo');
}

/** The moves that the server would refuse without `move`: changes to a swipe, or a new swipe of an undone card. */
function dependantsOf(move: Move, later: QueuedMove[]): QueuedMove[] {
  // An undo does not name its card, so the title stands in.
  const isSameCard = (other: Move): boolean => other.kind === 'swipe' && other.title === move.title;
  const swipesAgain = move.kind === 'undo' ? later.map((queued) => queued.move).filter(isSameCard) : [];
  const swipeIds = [move, ...swipesAgain].map(({ swipeId }) => swipeId);
  return later.filter((queued) => swipeIds.includes(queued.move.swipeId));
}
