import { Agent, request } from 'node:http';
import { gunzipSync } from 'node:zlib';
import type { TestServer } from '@test/server';

/**
 * Calls a server as `TestServer.api` does, for a fraction of what `fetch` takes from the cores that they share.
 * The `token` is a session cookie, as a browser would send.
 */
export function lightClient({ url }: TestServer): Pick<TestServer, 'api'> {
  const agent = new Agent({ keepAlive: true });
  return {
    api: (route, { token, body } = {}) =>
      new Promise((resolve, reject) => {
        const headers = { cookie: token, 'accept-encoding': 'gzip' };
        const call = request(url + route, { agent, headers, method: body ? 'POST' : 'GET' }, (response) => {
          const chunks: Buffer[] = [];
          response.on('data', (chunk: Buffer) => chunks.push(chunk)).on('error', reject);
          response.on('end', () => {
            const bytes = Buffer.concat(chunks);
            const text = response.headers['content-encoding'] ? gunzipSync(bytes) : bytes;
            resolve({ status: response.statusCode!, body: JSON.parse(text.toString()) });
          });
        });
        call.on('error', reject).end(JSON.stringify(body));
      }),
  };
}
