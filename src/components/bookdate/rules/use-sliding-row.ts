import { useLayoutEffect, useRef, type RefObject } from 'react';
import { prefersReducedMotion } from '../stack/card-motion';

export const SLIDE_MS = 250;

/**
 * When `layout` changes, each child of the row slides from where it was by a transform, which is no layout
 * shift, and the row scrolls to its first lit tag.
 */
export function useSlidingRow(row: RefObject<HTMLElement | null>, layout: string): void {
  const places = useRef(new WeakMap<Element, number>());

  useLayoutEffect(() => {
    const element = row.current;
    if (!element) return;
    const isStill = prefersReducedMotion();
    for (const child of element.children as HTMLCollectionOf<HTMLElement>) {
      const moved = (places.current.get(child) ?? child.offsetLeft) - child.offsetLeft;
      places.current.set(child, child.offsetLeft);
      if (moved === 0) continue;
      const keyframes = [{ transform: `translateX(${moved}px)` }, { transform: 'none' }];
      child.animate(keyframes, { duration: SLIDE_MS, easing: isStill ? 'step-end' : 'ease-out', id: 'slide' });
    }

    const lit = [...element.querySelectorAll<HTMLElement>('li:has(.rule-highlighted)')];
    const left = Math.min(...lit.map((item) => item.offsetLeft));
    const right = Math.max(...lit.map((item) => item.offsetLeft + item.offsetWidth));
    if (left < element.scrollLeft || right > element.scrollLeft + element.clientWidth) {
      element.scrollTo({ left: left - 12, behavior: isStill ? 'instant' : 'smooth' });
    }
  }, [row, layout]);
}
