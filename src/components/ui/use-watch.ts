import { useEffect } from 'react';
import { useLoad } from './use-load';

const POLL_MS = 1000;

/** `useLoad` for work in the background: it asks again for as long as the reply says that the work goes on. */
export function useWatch<Data>(path: string, isBusy: (data: Data) => boolean): ReturnType<typeof useLoad<Data>> {
  const loaded = useLoad<Data>(path);
  const { data, loading, reload } = loaded;
  const isWaiting = !loading && data !== undefined && isBusy(data);
  useEffect(() => {
    if (!isWaiting) return;
    const timer = setTimeout(reload, POLL_MS);
    return () => clearTimeout(timer);
  }, [isWaiting, reload]);
  return loaded;
}
