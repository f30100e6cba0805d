/** Open Library's addresses and rate limit. Its replies are read by `formats/openlibrary`, as its dumps are. */
import type { ZodType } from 'zod';
import { requestJson, type OutboundRequest } from './http';
import { isTurnedOff, mirrorOf } from './mirror';

const SERVICE = 'Open Library';
const TIMEOUT_MS = 10_000;
/** A classic has thousands of ISBNs, and a batch's reply lists them all. */
const LONG_REPLY = { timeoutMs: 40_000, maxBytes: 20_000_000 };
const WORK_FIELDS = `key title author_name author_key author_alternative_name first_publish_year number_of_pages_median
  language subject place time description series_name series_position cover_i ratings_average ratings_count
  readinglog_count`.split(/\s+/);
/** A work goes by its first title, so the English one is on an edition. */
const ENGLISH_EDITION = ['editions', 'editions.title', 'editions.language', 'editions.cover_i'];

/** How many ISBNs or Goodreads ids one search takes. */
export const BATCH_SIZE = 50;

export interface Caller {
  /** An email address, or empty. */
  contact: string;
  signal?: AbortSignal;
}

export type IdentifierField = 'isbn' | 'id_goodreads';

export type SearchTerms =
  | { q: string }
  | { title: string; author: string }
  | { field: IdentifierField; anyOf: string[] }
  | { worksOf: { author_key: string } | { author: string } };

/** A mirror serves the API, the dumps and the covers. */
const MIRROR = 'BOOKDATE_OPENLIBRARY_URL';

export function openLibraryUrl(): string {
  return mirrorOf(MIRROR) ?? 'https://openlibrary.org';
}

/** Its policy: one request a second, or three from a caller who leaves an address. */
export function requestSpacingMs({ contact }: Caller): number {
  return contact ? 350 : 1000;
}

export function searchWorks<Shape>(terms: SearchTerms, caller: Caller, schema: ZodType<Shape>): Promise<Shape> {
  const request = outbound(`${openLibraryUrl()}/search.json?${new URLSearchParams(paramsOf(terms))}`, caller);
  return requestJson('field' in terms || 'worksOf' in terms ? { ...request, ...LONG_REPLY } : request, schema);
}

function paramsOf(terms: SearchTerms): Record<string, string> {
  if ('field' in terms) {
    const q = `${terms.field}:(${terms.anyOf.map((value) => value.replace(/\D/g, '')).join(' OR ')})`;
    // One number can lead to several works.
    return { q, sort: 'readinglog', limit: String(2 * BATCH_SIZE), fields: [...WORK_FIELDS, terms.field].join() };
  }
  const inEnglish = { lang: 'en', fields: [...WORK_FIELDS, ...ENGLISH_EDITION].join() };
  if ('worksOf' in terms) return { ...terms.worksOf, sort: 'readinglog', limit: '40', ...inEnglish };
  // It refuses a very short `q`, but not a very short title.
  const isShort = 'q' in terms && (terms.q.length < 3 || terms.q.toLowerCase() === 'the');
  return { ...(isShort ? { title: terms.q } : terms), limit: '12', ...inEnglish };
}

/** Without `default=false`, a missing cover would come back as a blank image. */
export function coverRequest(coverId: string, caller: Caller): OutboundRequest | undefined {
  if (isTurnedOff(MIRROR)) return undefined;
  const base = mirrorOf(MIRROR);
  const url = `${base ?? 'https://covers.openlibrary.org'}/b/id/${encodeURIComponent(coverId)}-L.jpg?default=false`;
  return {
    ...outbound(url, caller),
    publicOnly: { exceptOrigins: base && URL.canParse(base) ? [new URL(base).origin] : [] },
  };
}

function outbound(url: string, { contact, signal }: Caller): OutboundRequest {
  const headers = { 'user-agent': contact ? `BookDate/1.0 (${contact})` : 'BookDate/1.0' };
  return { service: SERVICE, url, headers, signal, timeoutMs: TIMEOUT_MS };
}
