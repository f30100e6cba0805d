import { useCallback, useEffect, useState } from 'react';
import { useLoad } from '@/components/ui/use-load';

interface Live<Data> {
  data: Data;
  error: string | null;
  reload: () => void;
}

/** What the server rendered, fetched again when the path changes, on `reload`, and now and then while in view. */
export function useLive<Data>(path: string, initial: Data, everyMs: number): Live<Data> {
  const [firstPath, setFirstPath] = useState<string | null>(path);
  if (firstPath !== null && path !== firstPath) setFirstPath(null);
  const { data = initial, error, reload: load } = useLoad<Data>(firstPath === null ? path : null);

  const reload = useCallback(() => {
    setFirstPath(null);
    load();
  }, [load]);

  useEffect(() => {
    const timer = setInterval(() => document.hidden || reload(), everyMs);
    return () => clearInterval(timer);
  }, [reload, everyMs]);

  return { data, error, reload };
}
