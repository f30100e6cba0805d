import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import { shorten } from '@/contracts/wording';
import { fullAddress } from '../connector';
import { ConnectorError, statusFailure } from '../connector-error';
import { parseJsonReply, request, type Reply } from '../http';
import { eventsField, eventsSetting, messenger, type Message, type Notifier } from './notifier';

const SERVICE = 'Discord';
const MAX_PAUSE_SECONDS = 5;

const settings = z.object({
  url: fullAddress.regex(/\/api\/(v\d+\/)?webhooks\/\d+\/[^/?]+/, 'paste the whole webhook URL from Discord'),
  events: eventsSetting,
});
type Settings = z.infer<typeof settings>;

/** A name or a note must not turn into a link or a heading. */
const escapeMarkdown = (text: string): string => text.replace(/[\\*_~`|[\]<>#]|(?<=https?):/g, '\\$&');

function rateLimit(reply: Reply): ConnectorError {
  const usual = statusFailure(SERVICE, reply);
  // The header is rounded to seconds; the body, when it is Discord's own, is exact.
  const exact = /"retry_after":\s*(\d+(?:\.\d+)?)/.exec(reply.body.toString())?.[1];
  const retryAfterSeconds = exact ? Number(exact) : usual.retryAfterSeconds;
  return new ConnectorError(usual.kind, usual.message, { status: 429, retryAfterSeconds });
}

async function post(to: Settings, { title, text, url }: Message, signal?: AbortSignal): Promise<void> {
  const address = new URL(to.url);
  // Without it, Discord answers 204 even when the message was not saved.
  address.searchParams.set('wait', 'true');
  const embed = {
    title: shorten(title, 256),
    description: shorten(escapeMarkdown(text), 4096),
    url: url ?? undefined,
  };
  const json = { embeds: [embed], allowed_mentions: { parse: [] } };
  const reply = await request({ service: SERVICE, url: address, json, acceptStatuses: [404, 429], signal });
  if (reply.status === 429) throw rateLimit(reply);
  if (reply.status === 404) {
    throw new ConnectorError('not_found', 'Discord has no such webhook (404). It may have been deleted.', {
      status: 404,
    });
  }
  parseJsonReply(SERVICE, reply, z.object({ id: z.string() }));

  if (reply.headers.get('x-ratelimit-remaining') !== '0') return;
  await sleep(Math.min(Number(reply.headers.get('x-ratelimit-reset-after')) || 0, MAX_PAUSE_SECONDS) * 1000);
}

export const discord: Notifier<Settings> = {
  kind: 'discord',
  label: SERVICE,
  description: 'Posts to a channel, and never mentions anyone.',
  settings,
  fields: {
    url: {
      label: 'Webhook URL',
      type: 'address',
      secret: true,
      hint: 'From the channel’s settings, under Integrations. For a forum, add ?thread_id= and a post’s id.',
    },
    events: eventsField,
  },
  finalStatuses: [401, 403, 404],
  ...messenger(post, 'Discord took a test message. Look for it in the channel.'),
};
