/** A reader's own key to a library. It goes only to the address that the admin had set when it was given. */
import { isConnectorError } from '@/connectors/connector-error';
import { AT_ONCE, type LibrarySettings } from '@/connectors/libraries/library';
import { Refusal } from '@/contracts/errors';
import type { LibraryLink } from '@/contracts/libraries';
import { cleanText } from '@/formats/table/table';
import { enabledConnections, settingsOf } from '@/server/platform/connections/calls';
import { seal, unseal } from '@/server/platform/connections/secrets';
import { db } from '@/server/platform/db/client';
import { limitAttempts } from '@/server/platform/http/rate-limits';
import { enabledLibrary, type Library } from './enabled-library';
import { shelveListened } from './listened-books';

const purposeOf = (readerId: string, { url }: LibrarySettings): string => JSON.stringify(['reader key', readerId, url]);

/** Includes a library that is off while it still has the reader's key, so that they can take it back. */
export async function listLinks(readerId: string): Promise<LibraryLink[]> {
  const links = await db().libraryLink.findMany({ where: { readerId }, include: { connection: true } });
  const offered = (await enabledConnections('library')).filter(({ connector }) => connector.readUser);
  const off = links.map(({ connection }) => connection).filter(({ enabled }) => !enabled);
  return [...offered, ...off].map(({ id, name, enabled }) => {
    const link = links.find(({ connectionId }) => connectionId === id);
    if (!link) return { id, name, linked: null };
    const problem = enabled ? link.problem : 'The admin has turned this library off.';
    return { id, name, linked: { username: link.username, finished: link.shelvedKeys.length, problem } };
  });
}

export async function linkLibrary(readerId: string, connectionId: string, apiKey: string): Promise<void> {
  const library = await enabledLibrary(connectionId);
  if (!library?.connector.readUser) throw new Refusal(404, 'unknown_library', 'There is no such library to link.');
  await limitAttempts({ key: `library-key:${readerId}`, max: 10, minutes: 10 });
  const settings = settingsOf<'library'>(library);
  const user = await library.connector.readUser(settings, apiKey, AT_ONCE).catch((error: unknown) => {
    if (!isConnectorError(error)) throw error;
    if (error.kind !== 'bad_key' && error.kind !== 'not_sent') throw new Refusal(424, 'library_failed', error.message);
    throw new Refusal(400, 'bad_key', `${library.name} did not accept that key. Check that you copied all of it.`);
  });

  const secret = seal(apiKey, purposeOf(readerId, settings));
  const given = { secret, username: cleanText(user.username.slice(0, 100)), problem: null };
  await db().libraryLink.upsert({
    where: { readerId_connectionId: { readerId, connectionId } },
    create: { readerId, connectionId, ...given },
    update: given,
  });
  await shelveListened(readerId, connectionId, user);
}

/** The books that were shelved stay. */
export async function unlinkLibrary(readerId: string, connectionId: string): Promise<void> {
  const { count } = await db().libraryLink.deleteMany({ where: { readerId, connectionId } });
  if (count === 0) throw new Refusal(404, 'not_linked', 'You have not linked that library.');
}

/** One reader's bad key is theirs to see, and fails nobody else's sync. */
export async function refreshLinks(library: Library, settings: LibrarySettings, signal: AbortSignal): Promise<void> {
  const connectionId = library.id;
  for (const { readerId, secret } of await db().libraryLink.findMany({ where: { connectionId } })) {
    const ownKey = unseal(secret, purposeOf(readerId, settings));
    let problem = ownKey ? null : 'The library has moved, or your saved key cannot be read. Enter it again.';
    try {
      const user = ownKey && (await library.connector.readUser?.(settings, ownKey, { signal }));
      if (user) await shelveListened(readerId, connectionId, user);
    } catch (error) {
      if (!isConnectorError(error)) throw error;
      problem = error.kind === 'bad_key' ? 'Your key no longer works. Enter a new one.' : error.message;
    }
    await db().libraryLink.updateMany({ where: { readerId, connectionId, secret }, data: { problem } });
  }
}
