const SLICE_MS = 5;

/**
 * For long loops on the thread that also answers requests: await the returned function on every turn.
 * It lets other work run whenever the loop has held the thread for a few milliseconds.
 */
export function pacer(pauseMs = 1): () => Promise<void> | undefined {
  let sliceEnd = performance.now() + SLICE_MS;
  return () => {
    if (performance.now() < sliceEnd) return undefined;
    // A timer, not `setImmediate`: a request takes many turns of the event loop, and gets them during the pause.
    return new Promise((resolve) => {
      setTimeout(() => {
        sliceEnd = performance.now() + SLICE_MS;
        resolve();
      }, pauseMs);
    });
  };
}
