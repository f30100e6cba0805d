import type { SwipeAction } from '@/contracts/deck';
import { afterPaintOrInput } from '../after-paint';
import { catchCard, placeCard, restCard, springHome, tintCard, vibrate } from './card-motion';
import { judgeRelease, leanOf, ORIGIN, resistDownward, velocityOf, type Sample, type Vector } from './gesture';

/** A press that moves less than this is a tap. A thumb on a button is allowed to roll further. */
const SLOP_PX = { card: 5, control: 16 };

interface Press {
  pointerId: number;
  start: Vector;
  slop: number;
  samples: Sample[];
  /** Where the card was when the drag began; null while the press may still be a tap. */
  caughtAt: Vector | null;
  isPastThreshold: boolean;
}

let isInHand = (): boolean => false;

/** True from a press on the top card until it is let go and, if thrown, on its way. */
export function isCardInHand(): boolean {
  return isInHand();
}

/** Lets touch, pen or mouse drag a card, without rendering anything. Returns a function that stops it. */
export function dragCard(card: HTMLElement, asksOnRight: boolean, onSwipe: (action: SwipeAction) => void): () => void {
  let press: Press | null = null;
  /** The class of an exit that has started and is yet to be reported. */
  let exit: string | null = null;
  isInHand = () => press !== null || exit !== null;

  function follow(event: PointerEvent, { start, samples }: Press): Vector {
    const moved = { x: event.clientX - start.x, y: event.clientY - start.y };
    samples.push({ ...moved, at: event.timeStamp });
    return moved;
  }

  function down(event: PointerEvent): void {
    if (!event.isPrimary || event.button !== 0) return;
    press = {
      pointerId: event.pointerId,
      start: { x: event.clientX, y: event.clientY },
      slop: (event.target as Element).closest('button, a') ? SLOP_PX.control : SLOP_PX.card,
      samples: [{ ...ORIGIN, at: event.timeStamp }],
      caughtAt: null,
      isPastThreshold: false,
    };
  }

  function move(event: PointerEvent): void {
    if (event.pointerId !== press?.pointerId) return;
    const moved = follow(event, press);
    if (!press.caughtAt && Math.hypot(moved.x, moved.y) < press.slop) return;
    // React would otherwise look for a handler of every move.
    event.stopPropagation();
    press.caughtAt ??= catchCard(card);
    const offset = sum(press.caughtAt, moved);
    placeCard(card, resistDownward(offset));
    tintCard(card, offset);
    const isPastThreshold = leanOf(offset).progress >= 1;
    if (isPastThreshold && !press.isPastThreshold) vibrate('threshold');
    press.isPastThreshold = isPastThreshold;
  }

  function up(event: PointerEvent): void {
    if (event.pointerId !== press?.pointerId) return;
    const released = press;
    press = null;
    if (!released.caughtAt) return;
    swallowClick();
    const offset = sum(released.caughtAt, follow(event, released));
    const velocity = velocityOf(released.samples);
    const action = judgeRelease(offset, velocity);
    if (!action) springHome(card, offset.y > 0 ? { ...velocity, y: 0 } : velocity);
    else if (action === 'right' && asksOnRight) onSwipe(action);
    else throwCard(action);
  }

  /** The card must not pause as the finger lifts, so its exit starts here, and the page catches up a frame later. */
  function throwCard(action: SwipeAction): void {
    card.classList.add((exit = `animate-exit-${action}`));
    card.querySelectorAll('button').forEach((button) => (button.disabled = true));
    afterPaintOrInput(() => {
      if (!exit) return;
      exit = null;
      onSwipe(action);
    });
  }

  function cancel(): void {
    if (press?.caughtAt) springHome(card);
    press = null;
  }

  const listening = new AbortController();
  const { signal } = listening;
  card.addEventListener('pointerdown', down, { signal });
  card.addEventListener('dragstart', (event) => event.preventDefault(), { signal });
  // Safari can scroll despite `touch-action`, and Chrome would spend the next tap on stopping an unseen fling.
  card.addEventListener('touchmove', (event) => press?.caughtAt && event.preventDefault(), { signal, passive: false });
  window.addEventListener('pointermove', move, { signal, capture: true });
  window.addEventListener('pointerup', up, { signal });
  for (const type of ['pointercancel', 'contextmenu', 'blur']) window.addEventListener(type, cancel, { signal });

  return () => {
    listening.abort();
    if (exit) card.classList.remove(exit);
    if ((exit || press?.caughtAt) && !card.matches('[class*=animate-exit]')) restCard(card);
    press = exit = null;
  };
}

function sum(one: Vector, other: Vector): Vector {
  return { x: one.x + other.x, y: one.y + other.y };
}

/** The card moves with the pointer, so the browser takes the end of a drag for a click on it. */
function swallowClick(): void {
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  function swallow(event: MouseEvent): void {
    if (event.detail === 0) return;
    listening.abort();
    event.stopImmediatePropagation();
    event.preventDefault();
  }
  window.addEventListener('click', swallow, options);
  window.addEventListener('pointerdown', () => listening.abort(), options);
}
