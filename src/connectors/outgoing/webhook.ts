import { randomUUID } from 'node:crypto';
import { Webhook } from 'standardwebhooks';
import { z } from 'zod';
import { fullAddress, secretText } from '../connector';
import { ConnectorError, isConnectorError } from '../connector-error';
import { request } from '../http';
import { eventsField, eventsSetting, type Notifier } from './notifier';

const PREFIX = 'whsec_';
const GONE = 410;

function isSigningSecret(secret: string): boolean {
  const key = secret.slice(PREFIX.length);
  const bytes = Buffer.from(key, 'base64');
  return secret.startsWith(PREFIX) && bytes.toString('base64') === key && bytes.length >= 24 && bytes.length <= 64;
}

const settings = z.object({
  url: fullAddress,
  secret: secretText.refine(isSigningSecret, 'use whsec_ and then 24 to 64 bytes in base64, or press Generate'),
  events: eventsSetting,
});
type Settings = z.infer<typeof settings>;

async function post({ url, secret }: Settings, payload: object, id: string, signal?: AbortSignal): Promise<number> {
  const body = JSON.stringify(payload);
  const now = new Date();
  const headers = {
    'content-type': 'application/json',
    'webhook-id': id,
    'webhook-timestamp': String(Math.floor(now.getTime() / 1000)),
    'webhook-signature': new Webhook(secret).sign(id, now, body),
  };
  try {
    return (await request({ service: 'The webhook', url, headers, body, redirects: 'none', signal })).status;
  } catch (error) {
    if (!isConnectorError(error) || error.status === undefined) throw error;
    // The standard has every answer but 410 tried again, since a receiver may be half set up.
    const { kind, status, retryAfterSeconds } = error;
    const advice = kind === 'bad_key' ? ' Check that it has the same signing secret.' : '';
    throw new ConnectorError(kind, error.message + advice, { status, retryAfterSeconds, retryable: status !== GONE });
  }
}

export const webhook: Notifier<Settings> = {
  kind: 'webhook',
  label: 'Webhook',
  description: 'Posts signed JSON, as Standard Webhooks describes, to any program.',
  settings,
  fields: {
    url: { label: 'Address', type: 'address', secret: true, placeholder: 'https://example.org/hooks/bookdate' },
    secret: {
      label: 'Signing secret',
      type: 'text',
      secret: true,
      generatedPrefix: PREFIX,
      hint: 'Copy it to the receiver before you save. It is not shown again.',
    },
    events: eventsField,
  },
  finalStatuses: [GONE],
  async test(to) {
    const status = await post(
      to,
      { type: 'ping', timestamp: new Date().toISOString(), data: {} },
      `msg_${randomUUID()}`,
    );
    return `The webhook took a signed ping (${status}).`;
  },
  async send(to, event, { id, signal }) {
    await post(to, event, `msg_${id}`, signal);
  },
};
