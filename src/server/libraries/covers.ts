import { isConnectorError } from '@/connectors/connector-error';
import type { OutboundRequest } from '@/connectors/http';
import { AT_ONCE } from '@/connectors/libraries/library';
import { isRefusal } from '@/contracts/errors';
import { log } from '../config/log';
import { settingsOf } from '../connections/calls';
import { enabledLibrary } from './enabled-library';

/** A browser is waiting, and has only six connections. */
const LOGIN_TIMEOUT_MS = 2000;

export function coverReference(connectionId: string, cover: string): string {
  return `library:${connectionId}:${cover}`;
}

/** Takes what follows `library:`. Undefined while that library is off, gone or not answering. */
export async function libraryCoverRequest(reference: string): Promise<OutboundRequest | undefined> {
  const [, id = '', cover = ''] = /^([^:]+):(.+)$/.exec(reference) ?? [];
  const library = await enabledLibrary(id);
  try {
    return await library?.connector.coverRequest(settingsOf<'library'>(library), cover, {
      ...AT_ONCE,
      timeoutMs: LOGIN_TIMEOUT_MS,
    });
  } catch (err) {
    if (!isConnectorError(err) && !isRefusal(err)) throw err;
    log().debug({ err }, 'A library gave no way to its cover');
    return undefined;
  }
}
