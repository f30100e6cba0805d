import type { OutboundRequest } from '@/connectors/http';
import { AT_ONCE } from '@/connectors/libraries/library';
import { settingsOf } from '@/server/platform/connections/calls';
import { enabledLibrary } from './enabled-library';

const LOGIN_TIMEOUT_MS = 10_000;

export function coverReference(connectionId: string, cover: string): string {
  return `library:${connectionId}:${cover}`;
}

/** Takes what follows `library:`. Undefined while that library is off or gone. It may log in, and throws if that fails. */
export async function libraryCoverRequest(reference: string): Promise<OutboundRequest | undefined> {
  const [, id = '', cover = ''] = /^([^:]+):(.+)$/.exec(reference) ?? [];
  const library = await enabledLibrary(id);
  return library?.connector.coverRequest(settingsOf<'library'>(library), cover, {
    ...AT_ONCE,
    timeoutMs: LOGIN_TIMEOUT_MS,
  });
}
