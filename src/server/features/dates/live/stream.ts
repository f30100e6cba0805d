import { HEARTBEAT_MS } from '@/contracts/date-terms';
import { Refusal } from '@/contracts/errors';
import { ownView } from '../present';
import type { Seat } from '../seats';
import { listen, listenersOf, type Snapshot } from './hub';

const MOST_STREAMS_A_MEMBER = 8;
const RETRY_MS = 1000;
/** Messages held for a slow connection. Past this it is sent only the latest state, once it catches up. */
const BACKLOG = 4;

const HEADERS = {
  'content-type': 'text/event-stream; charset=utf-8',
  // Neither compression nor a proxy may hold events back.
  'cache-control': 'no-store, no-transform',
  'x-accel-buffering': 'no',
};

/**
 * Server-sent events for one member. The first message is the whole date and each later one holds the fields that
 * changed, so a client that reconnects has missed nothing. `ping` is the heartbeat, and `gone` ends the stream.
 */
export function eventStream({ dateId, memberId }: Seat, signal: AbortSignal): Response {
  if (listenersOf(memberId).length >= MOST_STREAMS_A_MEMBER) {
    throw new Refusal(429, 'too_many_streams', 'This book date is open in too many places. Close some tabs.', 5);
  }
  const encoder = new TextEncoder();
  const sent = new Map<string, string>();
  let latest: Snapshot | undefined;
  let stop: (() => void) | undefined;

  function flush(controller: ReadableStreamDefaultController<Uint8Array>): void {
    if (!stop || !latest || (controller.desiredSize ?? 0) <= 0) return;
    const { room, fields } = latest;
    latest = undefined;
    const me: Snapshot['fields'][number] = ['me', JSON.stringify(ownView(room, memberId))];
    const changed = [...fields, me].filter(([name, json]) => sent.get(name) !== json);
    if (changed.length === 0) return;
    for (const [name, json] of changed) sent.set(name, json);
    const data = changed.map(([name, json]) => `"${name}":${json}`).join();
    controller.enqueue(encoder.encode(`id: ${room.revision}\ndata: {${data}}\n\n`));
  }

  function start(controller: ReadableStreamDefaultController<Uint8Array>): void {
    const write = (text: string): void => controller.enqueue(encoder.encode(text));
    function end(lastWords = ''): void {
      if (!stop) return;
      stop();
      if (lastWords) write(lastWords);
      controller.close();
    }
    const heartbeat = setInterval(() => write('event: ping\ndata: {}\n\n'), HEARTBEAT_MS).unref();
    const stopListening = listen({
      dateId,
      memberId,
      hear(snapshot) {
        latest = snapshot;
        if (snapshot) flush(controller);
        else end('event: gone\ndata: {}\n\n');
      },
    });
    stop = () => {
      stop = undefined;
      clearInterval(heartbeat);
      stopListening();
    };
    write(`retry: ${RETRY_MS}\n\n`);
    if (signal.aborted) end();
    else signal.addEventListener('abort', () => end());
  }

  const body = new ReadableStream({ start, pull: flush, cancel: () => stop?.() }, { highWaterMark: BACKLOG });
  return new Response(body, { headers: HEADERS });
}
