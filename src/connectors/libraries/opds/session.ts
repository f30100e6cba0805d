import { ConnectorError, statusFailure } from '../../connector-error';
import { request, type Reply } from '../../http';
import { withRetry } from '../../retry';
import { MAX_PAGE_BYTES, PAGE_RETRY, PAGE_TIMEOUT_MS, type CallOptions } from '../library';
import { parseFeed, type Feed } from './feed';
import { loginFor, type Login } from './login';

export const SERVICE = 'The library';
const MAX_PAGES = 50_000;

export interface OpdsAccount {
  url: string;
  username?: string;
  password?: string;
}

/** Reads feeds from one server, and from no other, so its credentials go nowhere else. */
export class OpdsSession {
  readonly address: URL;
  private login?: Login;
  private pagesRead = 0;

  constructor(
    private readonly account: OpdsAccount,
    private readonly options: CallOptions = {},
  ) {
    this.address = new URL(account.url);
  }

  isOwn(url: URL): boolean {
    return url.origin === this.address.origin;
  }

  /** Whether there is a name and password that no request has carried yet. */
  get hasUnsentLogin(): boolean {
    return Boolean(this.account.username) && !this.login;
  }

  /** Sends them from now on without being asked, for a server that is known to take Basic authentication. */
  volunteerLogin(): void {
    const { username = '', password = '' } = this.account;
    this.login = loginFor('Basic', { username, password });
  }

  /** What to send with a request for `url`, once a feed has been read. */
  headersFor(url: URL): Record<string, string> {
    return this.login && this.isOwn(url) ? { authorization: this.login(url) } : {};
  }

  async read(url: URL): Promise<Feed> {
    if (!this.isOwn(url)) {
      throw new ConnectorError('bad_reply', `${SERVICE} continues its list at another address. Check its proxy.`);
    }
    if ((this.pagesRead += 1) > MAX_PAGES) {
      throw new ConnectorError('too_large', `${SERVICE} has more than ${MAX_PAGES.toLocaleString('en')} pages.`);
    }
    const reply = await withRetry(() => this.fetch(url), this.options.retry ?? PAGE_RETRY, this.options.signal);
    const feed = parseFeed(reply.body, reply.url);
    if (feed) return feed;
    throw new ConnectorError('bad_reply', `${SERVICE} sent something other than a whole OPDS feed. Check its address.`);
  }

  /** A feed and each page after it. */
  async *pages(start: URL | Feed): AsyncGenerator<Feed> {
    let feed = start instanceof URL ? await this.read(start) : start;
    const visited = new Set([feed.url.href]);
    yield feed;
    // Some servers offer a next page for ever.
    while (feed.next && feed.entries.length > 0) {
      if (visited.has(feed.next.href)) throw new ConnectorError('bad_reply', `${SERVICE} lists its pages in a loop.`);
      visited.add(feed.next.href);
      yield (feed = await this.read(feed.next));
    }
  }

  /** Answers a challenge. A password is tried once, as Calibre-Web locks out after three failures. */
  private async fetch(url: URL): Promise<Reply> {
    const reply = await this.send(url);
    if (reply.status !== 401) return reply;
    const { username, password = '' } = this.account;
    const challenge = reply.headers.get('www-authenticate') ?? '';
    const refused = this.login?.(reply.url);
    this.login = username ? loginFor(challenge, { username, password }) : undefined;
    if (!username && /basic|digest/i.test(challenge)) {
      throw new ConnectorError('bad_key', `${SERVICE} asks for a name and password (401).`, { status: 401 });
    }
    const answered = this.login && this.login(reply.url) !== refused ? await this.send(reply.url) : reply;
    if (answered.status === 401) throw statusFailure(SERVICE, answered);
    return answered;
  }

  private send(url: URL): Promise<Reply> {
    const { signal, timeoutMs = PAGE_TIMEOUT_MS } = this.options;
    const headers = { accept: 'application/atom+xml, application/xml', ...this.headersFor(url) };
    return request({
      service: SERVICE,
      url,
      headers,
      signal,
      timeoutMs,
      maxBytes: MAX_PAGE_BYTES,
      acceptStatuses: [401],
    });
  }
}
