import { useCallback, useEffect, useRef, useState } from 'react';
import { api, type ApiOptions } from '@/client/api';
import type { CatalogueOverview } from '@/contracts/catalogue';
import { messageOf } from '@/contracts/errors';

const POLL_MS = { downloading: 1000, enriching: 10_000 };

export interface Overview {
  data: CatalogueOverview | undefined;
  error: string | null;
  reload(): void;
  /** Calls a route under `/api/admin/catalogue` that answers with the overview. */
  send(path: string, options: ApiOptions): Promise<void>;
}

/** The catalogue's state, kept fresh while anything runs in the background. */
export function useOverview(first?: CatalogueOverview): Overview {
  const [state, setState] = useState<{ data?: CatalogueOverview; error?: string }>({ data: first });
  const changes = useRef(0);

  const reload = useCallback(() => {
    const asked = changes.current;
    api<CatalogueOverview>('/api/admin/catalogue').then(
      // A reply from before the admin's last change would undo it on screen.
      (data) => setState((shown) => (asked === changes.current ? { data } : { ...shown })),
      (error: unknown) => setState(({ data }) => ({ data, error: messageOf(error) })),
    );
  }, []);

  useEffect(() => {
    const { data, error } = state;
    const isDownloading = Object.values(data?.downloads ?? {}).some(({ task }) => task?.state === 'running');
    if (data ? !isDownloading && !data.lookups.openLibrary : error) return;
    const timer = setTimeout(reload, data ? POLL_MS[isDownloading ? 'downloading' : 'enriching'] : 0);
    return () => clearTimeout(timer);
  }, [state, reload]);

  async function send(path: string, options: ApiOptions): Promise<void> {
    const data = await api<CatalogueOverview>(`/api/admin/catalogue/${path}`, options);
    changes.current += 1;
    setState({ data });
  }

  return { data: state.data, error: state.error ?? null, reload, send };
}
