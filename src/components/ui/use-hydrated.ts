import { useSyncExternalStore } from 'react';

const neverChanges = () => (): void => undefined;

/** False in the server's HTML, where a control should be disabled because a press on it would be lost. */
export function useHydrated(): boolean {
  return useSyncExternalStore(
    neverChanges,
    () => true,
    () => false,
  );
}
