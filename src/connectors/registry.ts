import type { Role } from '@/contracts/connections';
import type { Connector } from './connector';
import { discord } from './outgoing/discord';
import type { Forwarder } from './outgoing/forwarder';
import type { Notifier } from './outgoing/notifier';
import { ntfy } from './outgoing/ntfy';
import { readMeABook } from './outgoing/readmeabook';
import { webhook } from './outgoing/webhook';

/** What a connector in each role must be able to do. */
export interface ConnectorByRole {
  library: Connector;
  notify: Notifier;
  forward: Forwarder;
  llm: Connector;
}

/** A new connector is listed here, and its form, storage and Test button follow. */
export const CONNECTORS: { [Name in Role]: ConnectorByRole[Name][] } = {
  library: [],

  notify: [ntfy, discord, webhook],
  forward: [readMeABook],

  llm: [],
};
