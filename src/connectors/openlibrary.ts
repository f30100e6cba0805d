/** Open Library's addresses and rate limit. Its replies are read by `formats/openlibrary`, as its dumps are. */
import type { ZodType } from 'zod';
import { requestJson, type OutboundRequest } from './http';
import { isTurnedOff, mirrorOf } from './mirror';

const SERVICE = 'Open Library';
const TIMEOUT_MS = 10_000;
const SEARCH_FIELDS =
  'key,title,author_name,first_publish_year,number_of_pages_median,language,subject,cover_i,ratings_average,ratings_count,readinglog_count';

export interface Caller {
  /** An email address, or empty. */
  contact: string;
  signal?: AbortSignal;
}

export type SearchTerms = { q: string } | { title: string; author: string };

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
  // It refuses a very short `q`, but not a very short title.
  const isShort = 'q' in terms && (terms.q.length < 3 || terms.q.toLowerCase() === 'the');
  const query = new URLSearchParams({ ...(isShort ? { title: terms.q } : terms), fields: SEARCH_FIELDS, limit: '12' });
  return requestJson(outbound(`${openLibraryUrl()}/search.json?${query}`, caller), schema);
}

export function readWork<Shape>(key: string, caller: Caller, schema: ZodType<Shape>): Promise<Shape> {
  return requestJson(outbound(`${openLibraryUrl()}/works/${encodeURIComponent(key)}.json`, caller), schema);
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
