import { z } from 'zod';
import { shorten } from '@/contracts/wording';
import { baseAddress, secretText } from '../connector';
import { requestJson } from '../http';
import { eventsField, eventsSetting, messenger, type Message, type Notifier } from './notifier';

const settings = z.object({
  url: baseAddress,
  topic: secretText.regex(/^[-\w]{1,64}$/, 'use up to 64 letters, digits, hyphens and underscores'),
  username: z.string().trim().max(200).optional(),
  password: secretText.optional(),
  events: eventsSetting,
});
type Settings = z.infer<typeof settings>;

function authorisation({ username, password }: Settings): Record<string, string> {
  if (!password) return {};
  return {
    authorization: username
      ? `Basic ${Buffer.from(`${username}:${password}`).toString('base64')}`
      : `Bearer ${password}`,
  };
}

async function publish(to: Settings, { title, text, url }: Message, signal?: AbortSignal): Promise<void> {
  // As JSON to the root, because headers cannot carry a title in every script. A message may be 4,096 bytes.
  const json = {
    topic: to.topic,
    title: shorten(title, 250),
    message: shorten(text, 1000),
    tags: ['books'],
    click: url ?? undefined,
  };
  await requestJson(
    { service: 'ntfy', url: `${to.url}/`, headers: authorisation(to), json, signal },
    // Catches an address that ends in a topic, where ntfy would publish our JSON as the text of a message.
    z.object({ topic: z.literal(to.topic), title: z.string() }),
  );
}

export const ntfy: Notifier<Settings> = {
  kind: 'ntfy',
  label: 'ntfy',
  description: 'Push messages to your phone.',
  settings,
  fields: {
    url: {
      label: 'Server address',
      type: 'address',
      placeholder: 'https://ntfy.example.org',
      hint: 'Without the topic.',
    },
    topic: { label: 'Topic', type: 'text', secret: true, hint: 'On an open server, anyone who knows it can read it.' },
    username: { label: 'User name', type: 'text', hint: 'Leave it empty when you use an access token.' },
    password: { label: 'Access token or password', type: 'text', secret: true },
    events: eventsField,
  },
  ...messenger(publish, 'ntfy took a test message. Look for it in your topic.'),
};
