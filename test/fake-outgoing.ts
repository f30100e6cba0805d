/** Stand-ins for the services that requests go out to, each as strict as its documentation. */
import { createHmac } from 'node:crypto';
import type { RequestEvent } from '@/contracts/request-events';
import { startFakeServer, type FakeServer } from './fake-server';

export const SIGNING_SECRET = 'whsec_Ym9va2RhdGUtZXhhbXBsZS1zZWNyZXQh';
export const DISCORD_PATH = '/api/webhooks/123/discord-secret';
export const READMEABOOK_TOKEN = 'rmab_secret';

export function requestEvent(data: Partial<RequestEvent['data']> = {}): RequestEvent {
  const book = { id: 'b1', title: 'Café 三体', author: 'Ida Venn', year: 2020, identifiers: {} };
  return {
    type: 'request.approved',
    timestamp: new Date().toISOString(),
    data: { requestId: 'r1', reader: { name: 'Ana' }, book, note: null, url: null, ...data },
  };
}

/** Written from the standard, and not with the library that BookDate signs with. */
export function signatureOf(id: string, timestamp: string, body: string): string {
  const key = Buffer.from(SIGNING_SECRET.replace('whsec_', ''), 'base64');
  return `v1,${createHmac('sha256', key).update(`${id}.${timestamp}.${body}`).digest('base64')}`;
}

export async function startWebhookReceiver(): Promise<FakeServer & { events: RequestEvent[] }> {
  const events: RequestEvent[] = [];
  const server = await startFakeServer(({ headers, body }) => {
    const [id, timestamp] = [String(headers['webhook-id']), String(headers['webhook-timestamp'])];
    const isFresh = Math.abs(Date.now() / 1000 - Number(timestamp)) < 300;
    if (!isFresh || id.includes('.') || headers['webhook-signature'] !== signatureOf(id, timestamp, body)) {
      return { status: 401 };
    }
    events.push(JSON.parse(body));
    return { status: 204 };
  });
  return { ...server, events };
}

export function startFakeDiscord(): Promise<FakeServer> {
  return startFakeServer(({ path, query, body }) => {
    if (path !== DISCORD_PATH) return { status: 404, json: { message: 'Unknown Webhook', code: 10015 } };
    const [{ title, description }] = JSON.parse(body).embeds;
    if (title.length > 256 || description.length > 4096) return { status: 400, json: { code: 50035 } };
    return query.get('wait') === 'true' ? { json: { id: '1' } } : { status: 204 };
  });
}

interface Audiobook {
  asin: string;
  title: string;
  author: string;
}

/** Every search finds all of `audiobooks`, as Audible's loose matching may. `requested` holds ASINs. */
export async function startFakeReadMeABook(audiobooks: Audiobook[]): Promise<FakeServer & { requested: string[] }> {
  const requested: string[] = [];
  const server = await startFakeServer(({ path, headers, body }) => {
    if (path === '/api/audiobooks/search') {
      const results = audiobooks.map((audiobook) => ({
        ...audiobook,
        narrator: null,
        isAvailable: false,
        isRequested: requested.includes(audiobook.asin),
      }));
      return { json: { success: true, results, page: 1, hasMore: false } };
    }
    if (headers.authorization !== `Bearer ${READMEABOOK_TOKEN}`)
      return { status: 401, json: { error: 'Unauthorized' } };
    if (path === '/api/auth/me') return { json: { user: { id: 'u1' } } };
    if (path !== '/api/requests') return undefined;

    const { audiobook } = JSON.parse(body);
    if (Object.values(audiobook).includes(null)) return { status: 400, json: { error: 'ValidationError' } };
    if (requested.includes(audiobook.asin)) return { status: 409, json: { error: 'DuplicateRequest', message: '' } };
    requested.push(audiobook.asin);
    return { status: 201, json: { success: true, request: { id: 'q1', status: 'pending' } } };
  });
  return { ...server, requested };
}
