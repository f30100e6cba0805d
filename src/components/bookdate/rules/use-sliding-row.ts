import { useEffect, useLayoutEffect, useRef, useState, type RefObject } from 'react';
import { prefersReducedMotion } from '../stack/card-motion';

const SLIDE_MS = 250;
/** A slow phone starts a slide late. */
const SETTLED_MS = SLIDE_MS + 150;

/** Follows `value`, but holds a change back while the row slides for the last one, since its tags would jump. */
export function useBetweenSlides<Value>(value: Value): Value {
  const [shown, setShown] = useState({ value, isSliding: false });
  if (shown.value !== value && !shown.isSliding) setShown({ value, isSliding: true });
  useEffect(() => {
    if (!shown.isSliding) return;
    const timer = setTimeout(() => setShown({ ...shown, isSliding: false }), SETTLED_MS);
    return () => clearTimeout(timer);
  }, [shown]);
  return shown.value;
}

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
