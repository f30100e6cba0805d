import { z } from 'zod';
import type { ConnectionSettings, FieldLook } from '@/contracts/connections';
import { eventTypeSchema, type EventType, type RequestEvent } from '@/contracts/request-events';
import type { Connector } from '../connector';

type NotifierSettings = ConnectionSettings & { events: EventType[] };

export interface Notifier<Settings extends NotifierSettings = NotifierSettings> extends Connector<Settings> {
  /** `id` is the same at each attempt. */
  send(settings: Settings, event: RequestEvent, call: { id: string; signal: AbortSignal }): Promise<void>;
  /** Statuses by which the service says never to send again. They turn the connection off. */
  finalStatuses?: number[];
}

const EVENTS: Record<EventType, { label: string; sentence: (reader: string) => string }> = {
  'request.created': { label: 'Requested', sentence: (reader) => `${reader} would like this book.` },
  'request.approved': { label: 'Approved', sentence: (reader) => `Approved for ${reader}.` },
  'request.declined': { label: 'Declined', sentence: (reader) => `Declined for ${reader}.` },
  'request.available': { label: 'Available', sentence: (reader) => `It is ready for ${reader}.` },
  'request.cancelled': { label: 'Cancelled', sentence: (reader) => `${reader} no longer wants this book.` },
};

export const eventsSetting = z.array(eventTypeSchema).min(1, 'choose at least one').default(eventTypeSchema.options);

export const eventsField: FieldLook = {
  label: 'Send when a book is',
  type: 'choices',
  options: eventTypeSchema.options.map((value) => ({ value, label: EVENTS[value].label })),
};

/** An event in words, for people. */
export interface Message {
  title: string;
  text: string;
  url: string | null;
}

const TEST_MESSAGE: Message = { title: 'BookDate', text: 'This is a test. Requests will show here.', url: null };

function describeEvent({ type, data: { book, reader, note, url } }: RequestEvent): Message {
  const { label, sentence } = EVENTS[type];
  return {
    title: `${label}: ${book.title} by ${book.author}`,
    text: [sentence(reader.name), note].filter(Boolean).join('\n'),
    url,
  };
}

/** The `test` and `send` of a service that shows messages to people. */
export function messenger<Settings extends NotifierSettings>(
  post: (settings: Settings, message: Message, signal?: AbortSignal) => Promise<void>,
  whenTested: string,
): Pick<Notifier<Settings>, 'test' | 'send'> {
  return {
    test: (settings) => post(settings, TEST_MESSAGE).then(() => whenTested),
    send: (settings, event, { signal }) => post(settings, describeEvent(event), signal),
  };
}
