import type { Role } from '@/contracts/connections';
import type { Connector } from './connector';
import type { Notifier } from './outgoing/notifier';
import { ntfy } from './outgoing/ntfy';

/** What a connector in each role must be able to do. */
export interface ConnectorByRole {
  library: Connector;
  notify: Notifier;
  forward: Connector;
  llm: Connector;
}

/** A new connector is listed here, and its form, storage and Test button follow. */
export const CONNECTORS: { [Name in Role]: ConnectorByRole[Name][] } = {
  library: [],

  notify: [ntfy],
  forward: [],

  llm: [],
};
