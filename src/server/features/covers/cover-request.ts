import type { OutboundRequest } from '@/connectors/http';
import { coverRequest } from '@/connectors/openlibrary';
import type { Lookups } from '@/contracts/catalogue';
import { libraryCoverRequest } from '@/server/features/libraries/covers';

export interface CoverSource {
  /** An origin or a library. Its covers take turns, and rest together. */
  site: string;
  /** May log in to the site, so it waits for its turn too. */
  request(): Promise<OutboundRequest | undefined>;
}

/** How to fetch what a book's `cover_url` names. Undefined when nothing can. */
export function sourceOf(reference: string, connections: Lookups): CoverSource | undefined {
  const [, scheme, rest = ''] = /^(\w+):(.*)$/.exec(reference) ?? [];
  if (scheme === 'library') return { site: `library:${rest.split(':')[0]}`, request: () => libraryCoverRequest(rest) };
  if (scheme === 'openlibrary') return direct(coverRequest(rest, connections));
  return scheme === 'http' || scheme === 'https' ? direct({ service: "The cover's site", url: reference }) : undefined;
}

function direct(outbound: OutboundRequest | undefined): CoverSource | undefined {
  if (!outbound || !URL.canParse(outbound.url)) return undefined;
  return { site: new URL(outbound.url).origin, request: () => Promise.resolve(outbound) };
}
