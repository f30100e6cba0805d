import { useEffect, type RefObject } from 'react';
import { useDeviceSetting } from '@/client/device-settings';
import { prefersReducedMotion } from './card-motion';
import type { Vector } from './gesture';

const FULL_TILT_DEGREES = 20;
const SHIFT_PX_BY_POSITION = [3, 7, 11];
/** Level is however the phone has lately been held. */
const LEVEL_DRIFT = 0.01;

/** Shifts the cards with the device's tilt, the deeper ones further. `translate` leaves `transform` to the swipe. */
export function useTilt(stack: RefObject<HTMLElement | null>): void {
  const isOn = useDeviceSetting('tilt');

  useEffect(() => {
    if (!isOn) return;
    let level: Vector | undefined;
    const cards = (): HTMLElement[] => [...(stack.current?.querySelectorAll<HTMLElement>('.card-stack-item') ?? [])];
    const straighten = (): void => cards().forEach((card) => (card.style.translate = ''));
    const share = (degrees: number): number => Math.max(-1, Math.min(1, degrees / FULL_TILT_DEGREES));

    function shift({ gamma, beta }: DeviceOrientationEvent): void {
      if (gamma === null || beta === null || prefersReducedMotion()) return straighten();
      level ??= { x: 0, y: beta };
      level = { x: level.x + (gamma - level.x) * LEVEL_DRIFT, y: level.y + (beta - level.y) * LEVEL_DRIFT };
      const [x, y] = [share(gamma - level.x), share(beta - level.y)];
      cards().forEach((card, position) => {
        const reach = SHIFT_PX_BY_POSITION[position] ?? 0;
        card.style.translate = `${x * reach}px ${(y * reach) / 2}px`;
      });
    }

    window.addEventListener('deviceorientation', shift);
    return () => {
      window.removeEventListener('deviceorientation', shift);
      straighten();
    };
  }, [isOn, stack]);
}
