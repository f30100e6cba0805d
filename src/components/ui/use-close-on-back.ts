import { useEffect, useEffectEvent } from 'react';

/** Gives a dialog an entry in the browser's history while it is open, so that Back closes it and stays on the page. */
export function useCloseOnBack(onClose: () => void): void {
  const close = useEffectEvent(onClose);
  useEffect(() => {
    const listening = new AbortController();
    let hasEntry = false;
    // In development React runs an effect twice, and the first's `back()` would close the second.
    const timer = setTimeout(() => {
      history.pushState({ isDialog: true }, '');
      hasEntry = true;
    });
    function wentBack(): void {
      hasEntry = false;
      close();
    }
    window.addEventListener('popstate', wentBack, { signal: listening.signal });
    return () => {
      clearTimeout(timer);
      listening.abort();
      // Not if a link has led on to another page.
      if (hasEntry && (history.state as { isDialog?: boolean } | null)?.isDialog) history.back();
    };
  }, []);
}
