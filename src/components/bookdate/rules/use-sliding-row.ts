import { useLayoutEffect, useRef, type RefObject } from 'react';
import { prefersReducedMotion } from '../stack/card-motion';

export const SLIDE_MS = 250;
const GAP_PX = 6;

interface Place {
  x: number;
  y: number;
  isSpilled: boolean;
}

/**
 * When `layout` changes, the row scrolls to its first lit tag, and lit tags that do not fit spill out beneath it.
 * Each child slides from where it was by a transform, which is no layout shift.
 */
export function useSlidingRow(row: RefObject<HTMLElement | null>, layout: string): void {
  const places = useRef(new WeakMap<Element, Place>());

  useLayoutEffect(() => {
    const element = row.current;
    if (!element || element.hidden) return void (places.current = new WeakMap());
    const isStill = prefersReducedMotion();
    const items = [...(element.children as HTMLCollectionOf<HTMLElement>)];
    const { scrollLeft } = element;
    for (const item of items) item.toggleAttribute('data-spilled', false);

    const lit = items.filter((item) => item.querySelector('.rule-highlighted'));
    const rightOf = (item: HTMLElement): number => item.offsetLeft + item.offsetWidth;
    const fitting: HTMLElement[] = [];
    // One at a time, since a tag that spills may leave room for a shorter one.
    for (const item of lit) {
      if (rightOf(item) - (fitting[0] ?? item).offsetLeft + GAP_PX <= element.clientWidth) fitting.push(item);
      else item.toggleAttribute('data-spilled', true);
    }
    lineUp(lit.filter((item) => !fitting.includes(item)));

    const shown = ({ x, isSpilled }: Place): number => (isSpilled ? x : x - scrollLeft);
    for (const item of items) {
      const place = { x: item.offsetLeft, y: item.offsetTop, isSpilled: item.hasAttribute('data-spilled') };
      const before = places.current.get(item) ?? place;
      places.current.set(item, place);
      const [x, y] = [shown(before) - shown(place), before.y - place.y];
      if (x === 0 && y === 0) continue;
      const keyframes = [{ transform: `translate(${x}px, ${y}px)` }, { transform: 'none' }];
      item.animate(keyframes, { duration: SLIDE_MS, easing: isStill ? 'step-end' : 'ease-out', id: 'slide' });
    }

    const start = element.offsetLeft + scrollLeft;
    if (fitting.some((item) => item.offsetLeft < start || rightOf(item) > start + element.clientWidth)) {
      element.scrollTo({
        left: fitting[0]!.offsetLeft - element.offsetLeft - GAP_PX,
        behavior: isStill ? 'instant' : 'smooth',
      });
    }
  }, [row, layout]);
}

/** Sets the spilled tags out under the bar, in centred lines. */
function lineUp(items: HTMLElement[]): void {
  const room = items[0]?.offsetParent?.clientWidth ?? 0;
  const widthOf = (line: HTMLElement[]): number => line.reduce((sum, item) => sum + item.offsetWidth + GAP_PX, -GAP_PX);
  const lines: HTMLElement[][] = [];
  for (const item of items) {
    const line = lines.find((others) => widthOf([...others, item]) + 2 * GAP_PX <= room);
    if (line) line.push(item);
    else lines.push([item]);
  }
  lines.forEach((line, number) => {
    let left = Math.max(0, (room - widthOf(line)) / 2);
    for (const item of line) {
      item.style.setProperty('--left', `${Math.round(left)}px`);
      item.style.setProperty('--line-number', String(number));
      left += item.offsetWidth + GAP_PX;
    }
  });
}
