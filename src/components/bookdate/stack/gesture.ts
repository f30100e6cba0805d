import type { SwipeAction } from '@/contracts/deck';

const SWIPE_DISTANCE_PX = 96;
const FLICK_DISTANCE_PX = 28;
const FLICK_SPEED_PX_PER_MS = 0.4;
/** Speed is taken over the end of a drag, so a pause before a flick does not weaken it. */
const SPEED_WINDOW_MS = 100;
/** Down means nothing, so the card gives way less and less, and never this far. */
const DOWNWARD_LIMIT_PX = 72;

const SPRING_RADIANS_PER_MS = 0.017;
const SPRING_DAMPING_RATIO = 0.62;
const SPRING_REST_PX = 0.3;
const SPRING_TOP_SPEED_PX_PER_MS = 3;
export const SPRING_STEP_MS = 1000 / 60;

export interface Vector {
  x: number;
  y: number;
}

export interface Sample extends Vector {
  at: number;
}

export const ORIGIN: Vector = { x: 0, y: 0 };

export function resistDownward({ x, y }: Vector): Vector {
  return { x, y: y > 0 ? (y * DOWNWARD_LIMIT_PX) / (y + DOWNWARD_LIMIT_PX) : y };
}

function along(action: SwipeAction, { x, y }: Vector): number {
  return { left: -x, right: x, up: -y }[action];
}

/** Which way a drag leans, and how far it has gone towards a swipe: 1 at the threshold. */
export function leanOf(offset: Vector): { action: SwipeAction; progress: number } {
  const sideways = offset.x < 0 ? 'left' : 'right';
  const action = -offset.y > Math.abs(offset.x) ? 'up' : sideways;
  const isMostlyDown = offset.y > 1.5 * Math.abs(offset.x);
  return { action, progress: isMostlyDown ? 0 : along(action, offset) / SWIPE_DISTANCE_PX };
}

/** In pixels a millisecond, at the last sample. */
export function velocityOf(samples: Sample[]): Vector {
  const last = samples.at(-1);
  const recent = samples.filter(({ at }) => last && last.at - at <= SPEED_WINDOW_MS);
  // A slow device may report only one move in the window; then the sample before it is all there is to go on.
  const hasMoved = recent.some(({ x, y }) => x !== last?.x || y !== last?.y);
  const first = hasMoved ? recent[0] : (samples.at(-recent.length - 1) ?? recent[0]);
  if (!last || !first || last.at <= first.at) return ORIGIN;
  return { x: (last.x - first.x) / (last.at - first.at), y: (last.y - first.y) / (last.at - first.at) };
}

/** The swipe that letting go means, if any. Throwing the card back towards the stack is a change of mind. */
export function judgeRelease(offset: Vector, velocity: Vector): SwipeAction | null {
  const { action, progress } = leanOf(offset);
  const speed = along(action, velocity);
  if (progress >= 1) return speed > -FLICK_SPEED_PX_PER_MS ? action : null;
  return progress * SWIPE_DISTANCE_PX >= FLICK_DISTANCE_PX && speed >= FLICK_SPEED_PX_PER_MS ? action : null;
}

/** Where a card on an underdamped spring is at each step, from its release until it rests at the origin. */
export function springPath(offset: Vector, velocity: Vector): Vector[] {
  const decay = SPRING_DAMPING_RATIO * SPRING_RADIANS_PER_MS;
  const frequency = SPRING_RADIANS_PER_MS * Math.sqrt(1 - SPRING_DAMPING_RATIO ** 2);
  const sineTerm = (axis: keyof Vector): number => {
    const speed = Math.max(-SPRING_TOP_SPEED_PX_PER_MS, Math.min(SPRING_TOP_SPEED_PX_PER_MS, velocity[axis]));
    return (speed + decay * offset[axis]) / frequency;
  };
  const at = (axis: keyof Vector, ms: number): number =>
    Math.exp(-decay * ms) * (offset[axis] * Math.cos(frequency * ms) + sineTerm(axis) * Math.sin(frequency * ms));

  const amplitude = Math.hypot(offset.x, offset.y, sineTerm('x'), sineTerm('y'));
  const steps = Math.max(1, Math.ceil(Math.log(amplitude / SPRING_REST_PX) / decay / SPRING_STEP_MS));
  const times = Array.from({ length: steps }, (_, step) => step * SPRING_STEP_MS);
  return [...times.map((ms) => ({ x: at('x', ms), y: at('y', ms) })), ORIGIN];
}
