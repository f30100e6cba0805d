import { useWindowVirtualizer } from '@tanstack/react-virtual';
import { useLayoutEffect, useRef, useState, type CSSProperties, type RefObject } from 'react';

/** What the server draws, before anything can be measured. */
const UNMEASURED_ITEMS = 21;
const SPARE_PX = 500;

interface Geometry {
  columns: number;
  rowPx: number;
  topPx: number;
}

interface VisibleRange {
  listRef: RefObject<HTMLUListElement | null>;
  /** Stands in for the rows that are not drawn. */
  style: CSSProperties | undefined;
  first: number;
  /** One past the last. */
  end: number;
}

/** Draws only the rows near the window, of a CSS grid whose items are all one height. CSS still decides the columns. */
export function useVisibleRange(total: number): VisibleRange {
  const listRef = useRef<HTMLUListElement>(null);
  const [geometry, setGeometry] = useState<Geometry | null>(null);
  const { columns, rowPx, topPx } = geometry ?? { columns: 1, rowPx: 100, topPx: 0 };
  const rowCount = Math.ceil(total / columns);
  const virtualizer = useWindowVirtualizer({
    count: rowCount,
    estimateSize: () => rowPx,
    scrollMargin: topPx,
    overscan: Math.ceil(SPARE_PX / rowPx),
    enabled: geometry !== null,
  });

  useLayoutEffect(() => {
    const list = listRef.current;
    if (!list) return;
    const measure = () => {
      const { gridTemplateColumns, rowGap } = getComputedStyle(list);
      const itemPx = list.firstElementChild?.getBoundingClientRect().height;
      if (!itemPx) return;
      const next = {
        columns: gridTemplateColumns.split(' ').length,
        rowPx: itemPx + (parseFloat(rowGap) || 0),
        topPx: Math.round(list.getBoundingClientRect().top + scrollY),
      };
      // Far down a long page, rectangles lose precision; that is not a change of size.
      setGeometry((before) =>
        before?.columns === next.columns &&
        Math.abs(before.rowPx - next.rowPx) < 0.5 &&
        Math.abs(before.topPx - next.topPx) < 2
          ? before
          : next,
      );
    };
    measure();
    addEventListener('resize', measure);
    return () => removeEventListener('resize', measure);
  }, [total]);
  useLayoutEffect(() => virtualizer.measure(), [virtualizer, rowPx]);

  const rows = virtualizer.getVirtualItems();
  const firstRow = rows[0]?.index ?? 0;
  const lastRow = rows.at(-1)?.index;
  return {
    listRef,
    style: geometry ? { minHeight: rowCount * rowPx, paddingTop: firstRow * rowPx } : undefined,
    first: firstRow * columns,
    end: Math.min(total, lastRow === undefined ? UNMEASURED_ITEMS : (lastRow + 1) * columns),
  };
}
