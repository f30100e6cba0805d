import type { CallOptions, LibraryConnector, LibraryItem } from '@/connectors/libraries/library';

export const QUICK_RETRIES: CallOptions = { retry: { attempts: 3, firstDelayMs: 1, maxDelayMs: 100 } };

/** All that a library lists, given settings as the admin would type them. */
export async function listAll(connector: LibraryConnector, typed: object, options: CallOptions = {}) {
  const items: LibraryItem[] = [];
  const settings = connector.settings.parse(typed);
  for await (const page of connector.list(settings, { ...QUICK_RETRIES, ...options })) items.push(...page);
  return items;
}
