import { z } from 'zod';
import { fullAddress } from '../../connector';
import { ConnectorError, isConnectorError } from '../../connector-error';
import type { OutboundRequest } from '../../http';
import { AT_ONCE, libraryFields, librarySettings } from '../library';
import type { CallOptions, LibraryConnector, LibraryItem } from '../library';
import { maskSecrets, unmaskSecrets } from './address-secrets';
import { calibre, calibreWeb } from './calibre';
import type { Feed } from './feed';
import { kavita } from './kavita';
import { OpdsSession, SERVICE, type OpdsAccount } from './session';
import { standard, type Dialect } from './standard';

const DIALECTS = [calibre, calibreWeb, kavita];
const PAGES_TESTED = 5;

const settings = librarySettings.extend({
  url: fullAddress.refine(
    (url) => !new URL(url).username && !new URL(url).password,
    'give the name and password below',
  ),
  username: z.string().trim().max(200).optional(),
  password: z.string().max(2000).optional(),
});

export const opds: LibraryConnector<z.infer<typeof settings>> = {
  kind: 'opds',
  label: 'OPDS feed',
  description: 'The e-books in calibre, Calibre-Web, Kavita or any other OPDS catalogue.',
  settings,
  fields: {
    url: {
      label: 'Feed address',
      type: 'address',
      secret: true,
      placeholder: 'http://nas.local:8080/opds',
      hint: 'It is kept secret, because Kavita’s holds your key.',
    },
    username: { label: 'User name', type: 'text' },
    password: { label: 'Password', type: 'text', secret: true },
    ...libraryFields,
  },
  test,
  list,
  coverRequest,
};

async function* list(account: OpdsAccount, options: CallOptions = {}): AsyncGenerator<LibraryItem[]> {
  const session = new OpdsSession(account, options);
  const { dialect, root } = await open(session);
  const mask = (text: string): string => maskSecrets(text, session.address);
  for await (const items of dialect.list(session, root)) {
    yield items.map(({ key, cover, link, ...item }) => ({
      ...item,
      key: mask(key),
      cover: cover && mask(cover),
      link: link && link === mask(link) ? link : undefined,
    }));
  }
}

async function test(account: OpdsAccount): Promise<string> {
  const session = new OpdsSession(account, AT_ONCE);
  const { dialect, root } = await open(session);
  let pages = 0;
  for await (const [first] of dialect.list(session, root)) {
    if (first) return `Connected to ${dialect.name}. Its list starts with “${first.title.slice(0, 100)}”.`;
    if ((pages += 1) === PAGES_TESTED) break;
  }
  return `Connected to ${dialect.name}, but no books were found${pages === PAGES_TESTED ? ' on its first pages' : ''}.`;
}

/** With a name and password, it first reads the feed, to learn how the server wants them. */
async function coverRequest(account: OpdsAccount, cover: string, options?: CallOptions): Promise<OutboundRequest> {
  const session = new OpdsSession(account, options);
  // The stored address may be from before the admin moved the library, so a key is put back only for its own server.
  const url = session.isOwn(new URL(cover)) ? new URL(unmaskSecrets(cover, session.address)) : new URL(cover);
  if (account.username && session.isOwn(url)) await open(session);
  return {
    service: SERVICE,
    url,
    headers: session.headersFor(url),
    publicOnly: { exceptOrigins: [session.address.origin] },
  };
}

async function open(session: OpdsSession): Promise<{ dialect: Dialect; root: Feed }> {
  const { address } = session;
  const root = await session.read(address).catch((error: unknown) => {
    if (!isConnectorError(error)) throw error;
    const isOpdsPath = /opds/i.test(address.pathname);
    if (error.status === 400 && /\/api\/opds\//i.test(address.pathname)) {
      throw new ConnectorError('refused', 'Kavita refused the request (400). Check that OPDS is on in its settings.');
    }
    if (isOpdsPath || !['bad_reply', 'not_found'].includes(error.kind)) throw error;
    // People paste the address of the library's home page.
    return session.read(new URL(`${address.pathname.replace(/\/$/, '')}/opds${address.search}`, address));
  });
  return { dialect: DIALECTS.find((dialect) => dialect.recognises(root)) ?? standard, root };
}
