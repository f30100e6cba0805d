import { deviceSettings } from '@/client/device-settings';
import { leanOf, ORIGIN, SPRING_STEP_MS, springPath, type Vector } from './gesture';

const DEGREES_PER_PX = 0.055;
const VIBRATION_MS = { threshold: 8, swipe: 18 };

/** Kept here because asking the element for its animations makes the browser recalculate styles there and then. */
const springs = new WeakMap<HTMLElement, Animation>();

export function prefersReducedMotion(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}

export function vibrate(moment: keyof typeof VIBRATION_MS): void {
  if (deviceSettings().vibration) navigator.vibrate?.(VIBRATION_MS[moment]);
}

function transformFor({ x, y }: Vector): string {
  return `translate(${x}px, ${y}px) rotate(${x * DEGREES_PER_PX}deg)`;
}

function offsetOf(transform: string): Vector {
  const { e: x, f: y } = new DOMMatrix(transform);
  return { x, y };
}

function overlaysOf(card: HTMLElement): NodeListOf<HTMLElement> {
  return card.querySelectorAll('.swipe-overlay');
}

/** Writes straight to the element. The exit keyframes have no `from`, so they start wherever this left it. */
export function placeCard(card: HTMLElement, offset: Vector): void {
  card.style.transform = transformFor(offset);
}

export function tintCard(card: HTMLElement, offset: Vector): void {
  const { action, progress } = leanOf(offset);
  for (const overlay of overlaysOf(card)) {
    overlay.style.opacity = String(overlay.dataset.direction === action ? Math.min(1, progress) : 0);
  }
}

/** Stops a card that is springing home, and says where it is. */
export function catchCard(card: HTMLElement): Vector {
  const spring = springs.get(card);
  if (spring?.playState !== 'running') return offsetOf(card.style.transform);
  const offset = offsetOf(getComputedStyle(card).transform);
  spring.cancel();
  placeCard(card, offset);
  return offset;
}

export function restCard(card: HTMLElement): void {
  springs.get(card)?.cancel();
  card.style.transform = '';
  overlaysOf(card).forEach((overlay) => (overlay.style.opacity = ''));
}

/** The path is worked out once and played as keyframes, so a busy page cannot make it stutter. */
export function springHome(card: HTMLElement, velocity: Vector = ORIGIN): void {
  const path = springPath(catchCard(card), velocity);
  for (const overlay of overlaysOf(card)) {
    const { opacity } = overlay.style;
    if (Number(opacity) > 0) overlay.animate([{ opacity }, { opacity: 0 }], 150);
  }
  restCard(card);
  if (path.length <= 2 || prefersReducedMotion()) return;
  const keyframes = path.map((offset) => ({ transform: transformFor(offset) }));
  springs.set(card, card.animate(keyframes, { id: 'spring-home', duration: (path.length - 1) * SPRING_STEP_MS }));
}
