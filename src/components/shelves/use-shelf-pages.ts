import { useCallback, useEffect, useState } from 'react';
import { api } from '@/client/api';
import { messageOf } from '@/contracts/errors';
import type { Entry, ShelfPage } from '@/contracts/shelves';
import { PAGE_SIZE } from './shelf-view';

/** Lets typing and a fling of the scrollbar settle before asking. */
const SETTLE_MS = 100;

interface Held {
  query: string;
  total: number;
  pages: ReadonlyMap<number, { entries: Entry[]; version: number }>;
}

export interface ShelfPages {
  /** The query that the entries answer. The last one's stay on show until the next arrive. */
  query: string;
  total: number;
  error: string | null;
  entryAt(index: number): Entry | undefined;
  /** Says which entries are on screen, so that their pages get loaded. */
  watch(first: number, last: number): void;
  /** Shows a change at once, ahead of the server. */
  replace(entry: Entry): void;
  /** Loads what is on screen again, without blanking it. */
  refresh(): void;
}

/** A shelf of any length, loaded a page at a time as it is looked at. */
export function useShelfPages(query: string, first: ShelfPage & { query: string }): ShelfPages {
  const [held, setHeld] = useState<Held>({
    query: first.query,
    total: first.total,
    pages: new Map([[0, { entries: first.entries, version: 0 }]]),
  });
  // The first page starts out of date, since the router may have kept it from an earlier visit.
  const [version, setVersion] = useState(1);
  const [watched, setWatched] = useState('0');
  const [error, setError] = useState<string | null>(null);
  const missing =
    held.query === query
      ? watched
          .split(',')
          .filter((page) => held.pages.get(Number(page))?.version !== version)
          .join()
      : '0';

  useEffect(() => {
    if (missing === '') return;
    const controller = new AbortController();
    const { signal } = controller;
    async function load() {
      const numbers = missing.split(',').map(Number);
      const loaded = await Promise.all(
        numbers.map((page) =>
          api<ShelfPage>(`/api/shelves?${query}&limit=${PAGE_SIZE}&cursor=${page * PAGE_SIZE}`, { signal }),
        ),
      );
      if (signal.aborted) return;
      setError(null);
      setHeld((before) => {
        const pages = new Map(before.query === query ? before.pages : []);
        numbers.forEach((page, at) => pages.set(page, { entries: loaded[at]?.entries ?? [], version }));
        return { query, total: loaded[0]?.total ?? 0, pages };
      });
    }
    const timer = setTimeout(
      () => load().catch((failure: unknown) => signal.aborted || setError(messageOf(failure))),
      SETTLE_MS,
    );
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [query, missing, version]);

  const watch = useCallback((firstIndex: number, lastIndex: number) => {
    const [from = 0, to = 0] = [firstIndex, lastIndex].map((index) => Math.floor(index / PAGE_SIZE));
    setWatched(Array.from({ length: Math.max(1, to - from + 1) }, (_page, at) => from + at).join());
  }, []);
  const replace = useCallback((entry: Entry) => {
    const swap = (entries: Entry[]) => entries.map((other) => (other.id === entry.id ? entry : other));
    setHeld((before) => ({
      ...before,
      pages: new Map(
        [...before.pages].map(([page, { entries, version }]) => [page, { entries: swap(entries), version }]),
      ),
    }));
  }, []);

  return {
    query: held.query,
    total: held.total,
    error: missing === '' ? null : error,
    entryAt: (index) => held.pages.get(Math.floor(index / PAGE_SIZE))?.entries[index % PAGE_SIZE],
    watch,
    replace,
    refresh: useCallback(() => setVersion((count) => count + 1), []),
  };
}
