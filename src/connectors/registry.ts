import type { Role } from '@/contracts/connections';
import { audiobookshelf } from './libraries/audiobookshelf';
import type { LibraryConnector } from './libraries/library';
import { opds } from './libraries/opds/opds';
import { anthropic } from './llm/anthropic';
import type { ModelConnector } from './llm/model';
import { openAi } from './llm/openai';
import { discord } from './outgoing/discord';
import type { Forwarder } from './outgoing/forwarder';
import type { Notifier } from './outgoing/notifier';
import { ntfy } from './outgoing/ntfy';
import { readMeABook } from './outgoing/readmeabook';
import { webhook } from './outgoing/webhook';

/** What a connector in each role must be able to do. */
export interface ConnectorByRole {
  library: LibraryConnector;
  notify: Notifier;
  forward: Forwarder;
  llm: ModelConnector;
}

/** A new connector is listed here, and its form, storage and Test button follow. */
export const CONNECTORS: { [Name in Role]: ConnectorByRole[Name][] } = {
  library: [audiobookshelf, opds],

  notify: [ntfy, discord, webhook],
  forward: [readMeABook],

  llm: [openAi, anthropic],
};
