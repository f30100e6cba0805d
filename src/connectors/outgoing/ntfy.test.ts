import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { requestEvent } from '@test/fake-outgoing';
import { HAS_NTFY, NTFY_LOGIN, startNtfy, type NtfyServer } from '@test/ntfy-server';
import { ntfy } from './ntfy';

describe.skipIf(!HAS_NTFY)('with a real ntfy (needs `ntfy` on the PATH)', () => {
  let server: NtfyServer;
  beforeAll(async () => void (server = await startNtfy()));
  afterAll(() => server?.stop());

  const to = (settings: object) => ntfy.settings.parse({ url: server.url, ...settings });
  const call = { id: '1', signal: new AbortController().signal };

  it('keeps every script, the note and the link', async () => {
    const event = requestEvent({ note: 'Ordered 📚', url: `${server.url}/admin/requests` });
    await ntfy.send(to({ topic: 'open-books' }), event, call);
    expect(await server.messages('open-books')).toMatchObject([
      { title: 'Approved: Café 三体 by Ida Venn', message: 'Approved for Ana.\nOrdered 📚', click: event.data.url },
    ]);
  });

  it('fits any title and note within the limits', async () => {
    const book = { ...requestEvent().data.book, title: '📚'.repeat(3000) };
    await ntfy.send(to({ topic: 'open-long' }), requestEvent({ book, note: '体'.repeat(5000) }), call);
    expect(await server.messages('open-long')).toMatchObject([{ title: expect.stringMatching(/📚…$/u) }]);
  });

  it('signs in with a token or a password', async () => {
    await ntfy.test(to({ topic: 'private', password: server.token }));
    await ntfy.test(to({ topic: 'private', ...NTFY_LOGIN }));
    expect(await server.messages('private')).toHaveLength(2);
  });

  it('says what is wrong', async () => {
    await expect(ntfy.test(to({ topic: 'private' }))).rejects.toThrow('did not allow access (403)');
    await expect(ntfy.test(to({ topic: 'private', password: 'tk_wrong' }))).rejects.toThrow('did not accept the key');
    await expect(ntfy.test(to({ url: `${server.url}/open-slip`, topic: 'open-slip' }))).rejects.toThrow(/address/);
  });
});
