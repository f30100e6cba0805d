import { Refusal } from '@/contracts/errors';
import { environment } from '@/server/platform/config/environment';
import { MAX_ORIGIN_LENGTH } from './addresses';

/** Refuses a write that another site made a browser send. Programs send neither header, and pass. */
export function requireSameOrigin({ method, headers }: Request): void {
  if (method === 'GET' || method === 'HEAD') return;
  const origin = headers.get('origin');
  const site = headers.get('sec-fetch-site');
  const isOwn = origin
    ? origin === environment().publicUrl ||
      (origin.length <= MAX_ORIGIN_LENGTH && URL.canParse(origin) && new URL(origin).host === headers.get('host'))
    : site === null || site === 'same-origin' || site === 'none';
  if (!isOwn) {
    throw new Refusal(
      403,
      'cross_site',
      'That request came from another site. Behind a proxy, set BOOKDATE_URL to the public address.',
    );
  }
}
