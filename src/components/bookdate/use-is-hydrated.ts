import { useSyncExternalStore } from 'react';

const neverChanges = (): (() => void) => () => undefined;

/** False while the page is only the server's HTML, whose buttons would do nothing. */
export function useIsHydrated(): boolean {
  return useSyncExternalStore(
    neverChanges,
    () => true,
    () => false,
  );
}
