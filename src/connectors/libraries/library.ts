import { z } from 'zod';
import type { Series } from '@/contracts/book';
import type { FieldLook } from '@/contracts/connections';
import { baseAddress, type Connector } from '../connector';
import type { OutboundRequest } from '../http';
import type { RetryPolicy } from '../retry';

/** A book as a library lists it. Nothing in it is secret, so all of it may be stored. */
export interface LibraryItem {
  /** Names it within its library, and stays the same between syncs. */
  key: string;
  title: string;
  authors: string[];
  subjects: string[];
  year?: number;
  language?: string;
  description?: string;
  series?: Series;
  isbn?: string;
  asin?: string;
  narrator?: string;
  durationMinutes?: number;
  /** The page where a reader finds it, at the address that BookDate itself uses. */
  link?: string;
  /** What the same connector's `coverRequest` needs. */
  cover?: string;
}

export interface LibraryUser {
  username: string;
  finished: { key: string; finishedAt: Date | null }[];
  /** Part heard, and not just sampled. */
  begun: { key: string; startedAt: Date | null }[];
}

export interface CallOptions {
  signal?: AbortSignal;
  timeoutMs?: number;
  retry?: RetryPolicy;
}

export const librarySettings = z.object({
  url: baseAddress,
  readersUrl: baseAddress.optional(),
  syncHours: z.enum(['1', '6', '24']).default('1'),
});
export type LibrarySettings = z.infer<typeof librarySettings>;

export const libraryFields = {
  // Changing a field of type `address` asks for the secrets again. None is sent to this one, so it is plain text.
  readersUrl: {
    label: 'Address for readers',
    type: 'text',
    hint: 'For links, when readers reach the library at another host or port than BookDate does.',
  },
  syncHours: {
    label: 'Sync',
    type: 'choice',
    options: [
      { value: '1', label: 'Every hour' },
      { value: '6', label: 'Every six hours' },
      { value: '24', label: 'Every day' },
    ],
  },
} satisfies Record<string, FieldLook>;

export interface LibraryConnector<Settings extends LibrarySettings = LibrarySettings> extends Connector<Settings> {
  /** Every book, a page at a time. It throws unless it has listed them all. A key may come more than once. */
  list(settings: Settings, options?: CallOptions): AsyncGenerator<LibraryItem[]>;
  coverRequest(settings: Settings, cover: string, options?: CallOptions): Promise<OutboundRequest>;
  /** For a library that knows what each of its users has finished. */
  readUser?(settings: Settings, ownKey: string, options?: CallOptions): Promise<LibraryUser>;
}

export const PAGE_RETRY: RetryPolicy = { attempts: 3, firstDelayMs: 1000, maxDelayMs: 60_000 };
export const PAGE_TIMEOUT_MS = 60_000;
export const MAX_PAGE_BYTES = 20_000_000;
/** What a library says of a book is cut to these as it is read, before any pattern runs on it. */
export const MAX_FIELD_LENGTH = 1000;
export const MAX_AUTHORS = 50;
/** A short time-out and no retry, for a call that a person is waiting on. */
export const AT_ONCE: CallOptions = { timeoutMs: 10_000, retry: { ...PAGE_RETRY, attempts: 1 } };

/** The year that a date starts with. calibre writes the year 101 for an unknown date. */
export function yearOf(date: string | null | undefined): number | undefined {
  const year = Number(/^\d{4}/.exec(date?.trim() ?? '')?.[0]);
  return year > 101 ? year : undefined;
}

/** A place in a series. Libraries take any text there, such as `1-3` or `Special`. */
export function positionOf(text = ''): number | null {
  return /^\d+([.,]\d+)?$/.test(text.trim()) ? Number(text.replace(',', '.')) : null;
}
