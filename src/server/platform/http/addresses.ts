import { isIP } from 'node:net';
import { networkInterfaces } from 'node:os';
import { environment } from '@/server/platform/config/environment';

/** Set by the listener on every request, so a client cannot forge it. */
export const CLIENT_ADDRESS_HEADER = 'x-bookdate-client';

/** DNS allows a name 253 characters. Parsing a longer one can take quadratic time. */
export const MAX_ORIGIN_LENGTH = 300;

/** Endings that no public DNS serves, so no outside site can point such a name here. */
const LOCAL_NAME = /^[^.]+$|\.(local|lan|home|home\.arpa|internal|localdomain|test)$/;

function isLoopback(host: string): boolean {
  return host === 'localhost' || host.endsWith('.localhost') || /^(127(\.\d+){3}|::1)$/.test(host);
}

/** Whether anyone beyond this machine may be able to connect. */
export function isExposed(): boolean {
  const { host, publicUrl } = environment();
  return publicUrl !== undefined || !isLoopback(host);
}

const originOf = (host: string): string => `http://${isIP(host) === 6 ? `[${host}]` : host}:${environment().port}`;
const isWildcard = (host: string): boolean => host === '0.0.0.0' || host === '::';

/** The address for a browser on this machine. */
export function localOrigin(): string {
  const { host } = environment();
  return originOf(isWildcard(host) ? '127.0.0.1' : host);
}

/** The address for other devices, or null when none can connect. `host` is the Host header of whoever asks. */
export function sharedOrigin(host?: string | null): string | null {
  const { host: listening, publicUrl } = environment();
  if (publicUrl) return publicUrl;
  if (isLoopback(listening)) return null;
  // An address that already works for one device is better than a guess, above all in a container.
  if (host && !isLoopback(hostnameOf(host))) return `http://${host}`;
  if (!isWildcard(listening)) return originOf(listening);

  const addresses = Object.entries(networkInterfaces())
    .filter(([name]) => !/^(docker|br-|veth|virbr)/.test(name))
    .flatMap(([, assigned]) => assigned ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address);
  const best = addresses.find((address) => address.startsWith('192.168.')) ?? addresses[0];
  return best ? originOf(best) : null;
}

/** An absolute link for other people, or failing that for this machine. */
export function linkTo(path: string, request?: Request): string {
  const host = request?.headers.get('host');
  return (sharedOrigin(host) ?? (host ? `http://${host}` : localOrigin())) + path;
}

function hostnameOf(host: string): string {
  if (host.length > MAX_ORIGIN_LENGTH) return '';
  return URL.canParse(`http://${host}`) ? new URL(`http://${host}`).hostname.replace(/^\[|\]$|\.$/g, '') : '';
}

/** Stops DNS rebinding, where an outside site points its own name at this server. */
export function isOwnHost(host: string | undefined): boolean {
  const { host: listening, publicUrl } = environment();
  const name = hostnameOf(host ?? '');
  if (isIP(name) || isLoopback(name) || name === listening) return true;
  if (publicUrl && name === new URL(publicUrl).hostname) return true;
  return !isLoopback(listening) && LOCAL_NAME.test(name);
}

export function clientAddress(request: Request): string {
  return request.headers.get(CLIENT_ADDRESS_HEADER) ?? 'unknown';
}
