import { useCallback, useEffect, useState } from 'react';
import { api } from '@/client/api';
import { messageOf } from '@/contracts/errors';

interface Loaded<Data> {
  /** The latest reply. It stays while the next is loading, so a list does not blink. */
  data: Data | undefined;
  error: string | null;
  loading: boolean;
  reload: () => void;
}

/** GETs `path` whenever it changes, and nothing while it is null. A late reply never overwrites a newer one. */
export function useLoad<Data>(path: string | null, { debounceMs = 0 } = {}): Loaded<Data> {
  const [attempt, setAttempt] = useState(0);
  const [result, setResult] = useState<{ request?: string; data?: Data; error?: string }>({});
  const request = `${attempt} ${path}`;

  useEffect(() => {
    if (path === null) return;
    const controller = new AbortController();
    const { signal } = controller;
    const timer = setTimeout(() => {
      api<Data>(path, { signal }).then(
        (data) => signal.aborted || setResult({ request, data }),
        (error: unknown) => signal.aborted || setResult(({ data }) => ({ request, data, error: messageOf(error) })),
      );
    }, debounceMs);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [path, request, debounceMs]);

  const isCurrent = result.request === request;
  return {
    data: result.data,
    error: (isCurrent && result.error) || null,
    loading: path !== null && !isCurrent,
    reload: useCallback(() => setAttempt((count) => count + 1), []),
  };
}
