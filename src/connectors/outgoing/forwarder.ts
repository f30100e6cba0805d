import type { ConnectionSettings } from '@/contracts/connections';
import type { Connector } from '../connector';

/** A book in a request manager's own catalogue. */
export interface Listing {
  id: string;
  title: string;
  author: string;
  /** It holds the book already, or has been asked for it. */
  isTaken: boolean;
}

/** A request manager. The server chooses among its listings, so that the wrong book is never asked for. */
export interface Forwarder<
  Settings extends ConnectionSettings = ConnectionSettings,
  Found extends Listing = Listing,
> extends Connector<Settings> {
  search(settings: Settings, words: string, signal: AbortSignal): Promise<Found[]>;
  /** Must be safe to repeat. Resolves to a sentence about the outcome. */
  submit(settings: Settings, listing: Found, signal: AbortSignal): Promise<string>;
}
