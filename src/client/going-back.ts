let hasGoneBack: boolean | undefined;

/** Whether the page on show was reached by Back or Forward. */
export function cameBack(): boolean {
  const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return hasGoneBack ?? load?.type === 'back_forward';
}

/** Keeps `cameBack` true to the moves between pages that load no new document, until `signal` aborts. */
export function watchGoingBack(signal: AbortSignal): void {
  window.addEventListener('popstate', () => (hasGoneBack = true), { signal });
  window.addEventListener('click', () => (hasGoneBack = false), { signal, capture: true });
}
