import { useState, type ComponentProps, type CSSProperties } from 'react';

interface Drag {
  from: number;
  startY: number;
  rowHeight: number;
  distance: number;
}

interface RowDrag {
  /** For the part of an `li` that it is dragged by. */
  handle: (row: number) => ComponentProps<'span'>;
  style: (row: number) => CSSProperties | undefined;
}

/** Drags one of a list's rows, all of one height. They only shift until it is dropped: a moved element loses the pointer. */
export function useRowDrag(count: number, onMove: (from: number, to: number) => void): RowDrag {
  const [drag, setDrag] = useState<Drag | null>(null);
  const to = drag ? drag.from + Math.round(drag.distance / drag.rowHeight) : 0;

  return {
    handle: (from) => ({
      onPointerDown({ currentTarget, pointerId, clientY, button }) {
        if (button !== 0 || drag) return;
        currentTarget.setPointerCapture(pointerId);
        setDrag({ from, startY: clientY, rowHeight: currentTarget.closest('li')!.offsetHeight, distance: 0 });
      },
      onPointerMove({ clientY }) {
        if (drag?.from !== from) return;
        const [least, most] = [-from * drag.rowHeight, (count - 1 - from) * drag.rowHeight];
        setDrag({ ...drag, distance: Math.min(most, Math.max(least, clientY - drag.startY)) });
      },
      onPointerUp: () => drag?.from === from && to !== from && onMove(from, to),
      onLostPointerCapture: () => setDrag(null),
    }),
    style(row) {
      if (!drag) return undefined;
      if (row === drag.from)
        return { transform: `translateY(${drag.distance}px)`, zIndex: 1, boxShadow: 'var(--lift-book)' };
      const shift = Number(row >= to && row < drag.from) - Number(row <= to && row > drag.from);
      return { transform: `translateY(${shift * drag.rowHeight}px)`, transition: 'transform 0.15s' };
    },
  };
}
