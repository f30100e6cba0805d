/** Resolves on Ctrl+C or SIGTERM. Repeats are absorbed, since npm passes on the signal that a terminal already sent. */
export function stopSignal(): Promise<void> {
  return new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => resolve());
  });
}
