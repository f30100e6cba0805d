import { z } from 'zod';
import { fullAddress } from '../../connector';
import { ConnectorError, isConnectorError } from '../../connector-error';
import type { OutboundRequest } from '../../http';
import { AT_ONCE, libraryFields, librarySettings } from '../library';
import type { CallOptions, LibraryConnector, LibraryItem } from '../library';
import { maskSecrets, unmaskSecrets } from './address-secrets';
import { booklore } from './booklore';
import { calibre } from './calibre';
import { calibreWeb } from './calibre-web';
import type { Feed } from './feed';
import { kavita } from './kavita';
import { komga } from './komga';
import { OpdsSession, SERVICE, type OpdsAccount } from './session';
import { standard, type Dialect } from './standard';

const DIALECTS = [calibre, calibreWeb, kavita, komga, booklore];
/** Where servers keep their feed, below their home page. */
const FEED_PATHS = ['/opds', '/opds/v1.2/catalog', '/api/v1/opds'];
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
  label: 'E-book library',
  description: 'The e-books in calibre, Calibre-Web, Kavita, Komga, Booklore or any other OPDS catalogue.',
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
  const found = await glance(dialect, session, root);
  return `Connected to ${dialect.name}${found}${session.hasUnsentLogin ? ' It did not ask for the name and password.' : ''}`;
}

async function glance(dialect: Dialect, session: OpdsSession, root: Feed): Promise<string> {
  let pages = 0;
  for await (const [first] of dialect.list(session, root, true)) {
    if (first) return `. Its list starts with “${first.title.slice(0, 100)}”.`;
    if ((pages += 1) === PAGES_TESTED) break;
  }
  return `, but no books were found${pages === PAGES_TESTED ? ' on its first pages' : ''}.`;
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
  const root = await (/opds/i.test(address.pathname) ? readFeed(session, address) : findFeed(session));
  return { dialect: DIALECTS.find((dialect) => dialect.recognises(root)) ?? standard, root };
}

/** People paste the address of the library's home page. */
async function findFeed(session: OpdsSession): Promise<Feed> {
  const { origin, pathname, search } = session.address;
  const guesses = FEED_PATHS.map((path) => new URL(origin + pathname.replace(/\/$/, '') + path + search));
  let failure: unknown;
  for (const url of [session.address, ...guesses]) {
    try {
      return await readFeed(session, url);
    } catch (error) {
      if (!isConnectorError(error) || !['bad_reply', 'not_found'].includes(error.kind)) throw error;
      failure ??= error;
    }
  }
  throw failure;
}

/** With anonymous browsing on, Calibre-Web never asks for the login, and answers as it would a guest. */
async function readFeed(session: OpdsSession, url: URL): Promise<Feed> {
  const isAnonymous = (feed?: Feed): boolean => session.hasUnsentLogin && !!feed && calibreWeb.recognises(feed);
  try {
    const feed = await session.read(url);
    if (!isAnonymous(feed)) return feed;
  } catch (error) {
    if (!isConnectorError(error)) throw error;
    if (error.status === 400 && /\/api\/opds\//i.test(url.pathname)) {
      throw new ConnectorError('refused', 'Kavita refused the request (400). Check that OPDS is on in its settings.');
    }
    // A feed may be closed to guests. The home feed never is, and says what the server is.
    const home = /^.*?\/opds(?=\/.)/.exec(url.pathname)?.[0];
    if (!home || !session.hasUnsentLogin || (error.status !== 403 && error.status !== 404)) throw error;
    if (!isAnonymous(await session.read(new URL(url.origin + home)).catch(() => undefined))) throw error;
  }
  session.volunteerLogin();
  return session.read(url);
}
