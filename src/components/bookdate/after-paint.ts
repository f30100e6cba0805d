// An animation runs on the compositor once its first frame is out, so work that waits for that frame costs it nothing.
import { useEffect, useState } from 'react';

const CUTS_IN = ['keydown', 'pointerdown', 'click', 'visibilitychange', 'pagehide'];

/** Returns a function that calls it off. */
function afterPaint(work: () => void): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const frame = requestAnimationFrame(() => (timer = setTimeout(work)));
  return () => {
    cancelAnimationFrame(frame);
    clearTimeout(timer);
  };
}

/** Runs `work` after the next frame, or before anything that the reader does sooner, so that the order holds. */
export function afterPaintOrInput(work: () => void): void {
  const callOff = afterPaint(run);
  for (const type of CUTS_IN) window.addEventListener(type, run, true);

  function run(): void {
    callOff();
    for (const type of CUTS_IN) window.removeEventListener(type, run, true);
    work();
  }
}

/** Follows `value` one painted frame late. */
export function useAfterPaint<Value>(value: Value, initial: Value = value): Value {
  const [shown, setShown] = useState(initial);
  useEffect(() => (shown === value ? undefined : afterPaint(() => setShown(value))), [value, shown]);
  return shown;
}
