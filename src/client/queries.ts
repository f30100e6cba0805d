/** Everything that screens read from the API. `query-client.ts` says when it is asked for again. */
import {
  keepPreviousData,
  type InfiniteData,
  type QueryKey,
  type UseInfiniteQueryOptions,
  type UseQueryOptions,
} from '@tanstack/react-query';
import type { ApiToken, Invitation, ShareLink } from '@/contracts/accounts';
import type { Book } from '@/contracts/book';
import type {
  AdminBookList,
  AdminBookQuery,
  BookList,
  CatalogueOverview,
  LookupProgress,
  OpenLibraryResults,
  OwnLists,
} from '@/contracts/catalogue';
import type { ClubView } from '@/contracts/clubs';
import type { ConnectionList } from '@/contracts/connections';
import type { DateSummary, GuestPolicy } from '@/contracts/dates';
import type { Outcome, SwipeHistory } from '@/contracts/deck';
import type { DeliveryLog } from '@/contracts/deliveries';
import type { PastImports } from '@/contracts/imports';
import type { LibraryLink, LibrarySync } from '@/contracts/libraries';
import type { OddRows } from '@/contracts/odd-rows';
import type { Wall } from '@/contracts/onboarding';
import { bookIdOf, isOwnBookId } from '@/contracts/own-books';
import type { Preferences } from '@/contracts/preferences';
import type { ManagedReader } from '@/contracts/readers';
import type { Queue, RequestNews, RequestPage, RequestSettings, RequestStatus, WaysToGet } from '@/contracts/requests';
import type { Entry, NextBook, ShelfCounts, ShelfPage } from '@/contracts/shelves';
import type { SuggestionStatus } from '@/contracts/suggestions';
import type { BookPage, TasteSummary } from '@/contracts/taste';
import type { Contenders, UpNext } from '@/contracts/up-next';
import type { WishIdeas, WishPreview } from '@/contracts/wish';
import { api } from './api';
import { outboxOf } from './deck/deck-outbox';
import { NOW_READING, SHELF_PAGE_SIZE, type ShelfSlice } from './shelf-slice';

/** Starts the key of whatever a swipe can change. */
export const FOLLOWS_SWIPES = ['follows swipes'];
export const SHELF_SLICES = [...FOLLOWS_SWIPES, 'shelf'];

const TYPING_PAUSE_MS = 120;
/** Long, as Open Library allows about one request a second. */
const OPEN_LIBRARY_PAUSE_MS = 700;
const BUSY_POLL_MS = 1000;
/** Open Library may not have the book at all, so its page soon stops asking. */
const FILL_IN_POLLS = 6;

/** For results that the reader is choosing from: they keep still while shown, and are forgotten afterwards. */
const KEEP_STILL = { staleTime: 'static', gcTime: 0 } as const;

type Paged<Page> = UseInfiniteQueryOptions<Page, Error, InfiniteData<Page>, QueryKey, string | null>;
type Options<Data> = Omit<UseQueryOptions<Data>, 'queryKey' | 'queryFn'> & { group?: string[]; pauseMs?: number };

/** A query whose key changes during its pause is cancelled, and so never reaches the server. */
const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

function get<Data>(
  path: string,
  { group = [], pauseMs, ...options }: Options<NoInfer<Data>> = {},
): UseQueryOptions<Data> {
  return {
    queryKey: [...group, path],
    queryFn: async ({ signal }) => {
      if (pauseMs) await pause(pauseMs);
      return api<Data>(path, { signal });
    },
    ...options,
  };
}

function withParams(path: string, params: Record<string, string | number | null>): string {
  const given = Object.entries(params).flatMap(([name, value]) => (value === null ? [] : [[name, String(value)]]));
  return `${path}?${new URLSearchParams(given)}`;
}

async function entriesFor(bookIds: string[], signal: AbortSignal): Promise<Entry[]> {
  if (bookIds.length === 0) return [];
  return (await api<ShelfPage>(withParams('/api/shelves', { bookIds: bookIds.join() }), { signal })).entries;
}

export const queries = {
  tokens: get<{ tokens: ApiToken[] }>('/api/account/tokens'),
  libraryLinks: get<{ libraries: LibraryLink[] }>('/api/account/libraries'),
  suggestions: get<SuggestionStatus>('/api/account/suggestions', {
    refetchInterval: ({ state }) => state.data?.state === 'asking' && BUSY_POLL_MS,
  }),
  shareLink: get<ShareLink>('/api/share-link'),
  pastImports: get<PastImports>('/api/imports', { gcTime: 0 }),
  lookupProgress: get<LookupProgress>('/api/openlibrary/progress', {
    gcTime: 0,
    refetchInterval: ({ state: { data } }) => {
      if (!data || data.books.done + data.authors.done === data.books.total + data.authors.total) return false;
      return data.fault ? 30_000 : 2 * BUSY_POLL_MS;
    },
  }),
  dates: get<{ dates: DateSummary[] }>('/api/dates'),
  club: (code: string): UseQueryOptions<ClubView> => get(`/api/clubs/${code}`, { refetchInterval: 10_000 }),
  requestNews: get<RequestNews>('/api/requests/news', { refetchInterval: 60_000, retry: false }),

  taste: get<TasteSummary>('/api/taste', { group: FOLLOWS_SWIPES }),
  ownRequests: get<RequestPage>('/api/requests?mine=true', { group: FOLLOWS_SWIPES, gcTime: 0 }),
  bookPage: (bookId: string): UseQueryOptions<BookPage> =>
    get(`/api/books/${encodeURIComponent(bookId)}`, {
      group: FOLLOWS_SWIPES,
      refetchInterval: ({ state }) =>
        Boolean(state.data?.mayFillIn) && state.dataUpdateCount < FILL_IN_POLLS && 3 * BUSY_POLL_MS,
    }),
  waysToGet: (bookId: string): UseQueryOptions<WaysToGet> =>
    get(`/api/requests/books/${encodeURIComponent(bookId)}`, { group: FOLLOWS_SWIPES, gcTime: 0 }),
  /** Not under `FOLLOWS_SWIPES`: it is on the deck's page, where that would ask again after every swipe. */
  nowReading: get<ShelfPage>(withParams('/api/shelves', NOW_READING)),
  nextBook: (entryId: string): UseQueryOptions<NextBook> =>
    get(`/api/shelves/${encodeURIComponent(entryId)}/next`, { gcTime: 0 }),
  shelfCounts: get<ShelfCounts>('/api/shelves/counts', { group: FOLLOWS_SWIPES }),
  upNext: get<UpNext>('/api/up-next', { group: FOLLOWS_SWIPES }),
  /** Swipes that wait are sent first, since they may have added books. */
  contenders: (readerId: string): UseQueryOptions<Contenders> => ({
    queryKey: ['contenders', readerId],
    queryFn: async ({ signal }) => {
      await outboxOf(readerId).deliver();
      return api<Contenders>('/api/shelves/contenders', { signal });
    },
    ...KEEP_STILL,
  }),
  shelfSlice: (view: string, firstPage = 0, lastPage = 0): UseQueryOptions<ShelfSlice> => ({
    queryKey: [...SHELF_SLICES, view, firstPage, lastPage],
    queryFn: async ({ signal }) => {
      // Lets typing, or a fling of the scrollbar, settle.
      await pause(TYPING_PAUSE_MS);
      const offset = firstPage * SHELF_PAGE_SIZE;
      const pages = await Promise.all(
        Array.from({ length: lastPage - firstPage + 1 }, (_page, at) => {
          const cursor = offset + at * SHELF_PAGE_SIZE;
          return api<ShelfPage>(`/api/shelves?${view}&limit=${SHELF_PAGE_SIZE}&cursor=${cursor}`, { signal });
        }),
      );
      const { total = 0, favourites } = pages[0] ?? {};
      return { view, offset, total, favourites, entries: pages.flatMap(({ entries }) => entries) };
    },
  }),
  /** The reader's favourites that are on no shelf. */
  unshelvedFavourites: {
    queryKey: [...FOLLOWS_SWIPES, 'unshelved favourites'],
    queryFn: async ({ signal }) => {
      const { favoriteBookIds } = await api<Preferences>('/api/bookdate/preferences', { signal });
      const entries = await entriesFor(favoriteBookIds, signal);
      const ids = favoriteBookIds.filter((id) => !entries.some((entry) => bookIdOf(entry) === id));
      if (ids.length === 0) return [];
      const { books } = await api<Wall>(withParams('/api/onboarding/wall', { chosen: ids.join() }), { signal });
      return books.filter(({ id }) => ids.includes(id));
    },
  } as UseQueryOptions<Book[]>,
  /** Books of the catalogue, each with the reader's entry for it, if they have one. */
  matches: (q: string): UseQueryOptions<{ book: Book; shelved?: Entry }[]> => ({
    queryKey: [...FOLLOWS_SWIPES, 'matches', q],
    queryFn: async ({ signal }) => {
      await pause(TYPING_PAUSE_MS);
      const found = await api<BookList>(withParams('/api/books', { q, limit: 24 }), { signal });
      const books = found.books.filter(({ id }) => !isOwnBookId(id));
      const entries = await entriesFor(
        books.map(({ id }) => id),
        signal,
      );
      return books.map((book) => ({ book, shelved: entries.find(({ bookId }) => bookId === book.id) }));
    },
    enabled: q !== '',
    gcTime: 0,
    placeholderData: keepPreviousData,
  }),
  swipeHistory: (readerId: string, outcome: Outcome | null): Paged<SwipeHistory> => ({
    queryKey: ['swipe history', readerId, outcome],
    queryFn: async ({ pageParam: cursor }) => {
      const outbox = outboxOf(readerId);
      await outbox.deliver();
      return outbox.call<SwipeHistory>(withParams('swipe', { outcome, cursor }));
    },
    initialPageParam: null,
    getNextPageParam: ({ nextCursor }) => nextCursor,
    ...KEEP_STILL,
  }),

  /** `path` is `/api/books`, or a book date's own route for its guests. */
  bookSearch: (q: string, limit: number, path = '/api/books'): UseQueryOptions<BookList> =>
    get(withParams(path, { q, limit }), {
      ...KEEP_STILL,
      pauseMs: TYPING_PAUSE_MS,
      placeholderData: keepPreviousData,
    }),
  wishPreview: (q: string): UseQueryOptions<WishPreview> =>
    get(withParams('/api/bookdate/wish', { q }), {
      ...KEEP_STILL,
      pauseMs: TYPING_PAUSE_MS,
      placeholderData: keepPreviousData,
    }),
  wishIdeas: get<WishIdeas>('/api/bookdate/wish/ideas', KEEP_STILL),
  openLibrarySearch: (q: string, isTyping: boolean): UseQueryOptions<OpenLibraryResults> =>
    get(withParams('/api/openlibrary/works', { q }), {
      ...KEEP_STILL,
      pauseMs: isTyping ? OPEN_LIBRARY_PAUSE_MS : 0,
      retry: false,
    }),
  wall: (path: string, chosen: string): UseQueryOptions<Wall> => get(withParams(path, { chosen }), KEEP_STILL),

  readers: get<{ readers: ManagedReader[] }>('/api/admin/readers'),
  invitations: get<{ invitations: Omit<Invitation, 'url'>[] }>('/api/admin/invitations'),
  guestPolicy: get<GuestPolicy>('/api/admin/guests'),
  requestSettings: get<RequestSettings>('/api/admin/requests/settings'),
  requestQueue: (view: { status: RequestStatus; page: number }): UseQueryOptions<Queue> =>
    // Seldom, since a new row moves the buttons under the admin's finger.
    get(withParams('/api/admin/requests', view), { refetchInterval: 60_000 }),
  connections: get<ConnectionList>('/api/admin/connections', { refetchInterval: 15_000 }),
  deliveries: (view: { only: string; page: number }): UseQueryOptions<DeliveryLog> =>
    get(withParams('/api/admin/deliveries', view), { refetchInterval: 3000 }),
  librarySync: (connectionId: string): UseQueryOptions<LibrarySync> =>
    get(`/api/admin/connections/${connectionId}/sync`, {
      refetchInterval: ({ state }) => (state.data?.isSyncing ? BUSY_POLL_MS : 15_000),
    }),
  catalogue: get<CatalogueOverview>('/api/admin/catalogue', {
    refetchInterval: ({ state: { data } }) => {
      if (Object.values(data?.downloads ?? {}).some(({ task }) => task?.state === 'running')) return BUSY_POLL_MS;
      return Boolean(data?.lookups.openLibrary) && 10_000;
    },
  }),
  oddRows: get<OddRows>('/api/admin/odd-rows'),
  ownLists: get<OwnLists>('/api/admin/catalogue/lists'),
  /** `bookCount` is in the key so that the list follows a download. */
  adminBooks: (query: AdminBookQuery, bookCount?: number): UseQueryOptions<AdminBookList> =>
    get(withParams('/api/admin/catalogue/books', query), {
      group: [`of ${bookCount}`],
      gcTime: 0,
      pauseMs: TYPING_PAUSE_MS,
      placeholderData: keepPreviousData,
    }),
};
