import { lookup } from 'node:dns';
import type { LookupFunction } from 'node:net';
import ipaddr from 'ipaddr.js';
import { ConnectorError } from './connector-error';

const GLOBAL_IPV6 = ipaddr.parseCIDR('2000::/3');

/** True only for an address on the open internet: not loopback, private, link-local, reserved or a tunnel to one. */
export function isPublicAddress(address: string): boolean {
  if (!ipaddr.isValid(address)) return false;
  const parsed = ipaddr.process(address);
  return parsed.range() === 'unicast' && (parsed.kind() === 'ipv4' || parsed.match(GLOBAL_IPV6));
}

function privateAddress(): ConnectorError {
  return new ConnectorError('not_sent', 'That address is on a private network, so it was not fetched.');
}

/** An address written into a URL is never looked up, so it needs a check of its own. */
export function refusePrivateLiteral(url: URL): void {
  const host = url.hostname.replace(/^\[|\]$/g, '');
  if (ipaddr.isValid(host) && !isPublicAddress(host)) throw privateAddress();
}

/** Checks the very addresses that the socket will use, so a name cannot change its answer after the check. */
export const lookUpPublicOnly: LookupFunction = (hostname, options, done) => {
  lookup(hostname, { ...options, all: true }, (error, found) => {
    const first = found?.[0];
    if (error || !first) done(error ?? privateAddress(), []);
    else if (!found.every(({ address }) => isPublicAddress(address))) done(privateAddress(), []);
    else if (options.all) done(null, found);
    else done(null, first.address, first.family);
  });
};
