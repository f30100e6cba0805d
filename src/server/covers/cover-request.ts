import type { OutboundRequest } from '@/connectors/http';
import { coverRequest } from '@/connectors/openlibrary';
import type { CatalogueConnections } from '@/contracts/catalogue';
import { libraryCoverRequest } from '../libraries/covers';

/** How to fetch what a book's `cover_url` names. Undefined when nothing can. */
export async function requestFor(
  reference: string,
  connections: CatalogueConnections,
): Promise<OutboundRequest | undefined> {
  const [, scheme, rest = ''] = /^(\w+):(.*)$/.exec(reference) ?? [];
  if (scheme === 'library') return libraryCoverRequest(rest);
  if (scheme === 'openlibrary') return coverRequest(rest, connections);
  return scheme === 'http' || scheme === 'https' ? { service: "The cover's site", url: reference } : undefined;
}
