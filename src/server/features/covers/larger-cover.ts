import { isConnectorError } from '@/connectors/connector-error';
import { fetchCover } from '@/connectors/covers';
import type { OutboundRequest } from '@/connectors/http';

/** goodbooks gives a thumbnail's address, as in `/books/1447303603m/2767052.jpg`. With `l` for `m`, it is the large image's. */
export function largerCover(address: string): string | undefined {
  const larger = address.replace(/(?<=^https?:.*\/books\/\d+)m(?=\/\d+\.\w+$)/, 'l');
  return larger === address ? undefined : larger;
}

/** A site that is only busy keeps its large image for next time. */
export async function fetchLargest(outbound: OutboundRequest): Promise<Buffer> {
  const url = largerCover(String(outbound.url));
  if (!url) return fetchCover(outbound);
  return fetchCover({ ...outbound, url }).catch((error: unknown) => {
    if (!isConnectorError(error) || error.retryable) throw error;
    return fetchCover(outbound);
  });
}
