import { HEARTBEAT_MS, MEMBER_HEADER } from '@/contracts/date-terms';
import type { LiveDate } from '@/contracts/dates';
import { isRefusal } from '@/contracts/errors';
import { api } from '../api';

const FIRST_MESSAGE_MS = 5000;
const SILENCE_MS = 2.5 * HEARTBEAT_MS;
const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 5000;

/** `gone`: the date was deleted, or this member is no longer in it. */
export type Link = 'live' | 'lost' | 'gone';

export interface Follower {
  readonly memberId: string;
  receive(change: Partial<LiveDate>): void;
  setLink(link: Link): void;
}

/**
 * Keeps a follower up to date for as long as the page is in view. `EventSource` alone gives up on an error status and
 * never notices a dead line, so this reconnects itself. It reads the date between tries, which also keeps things
 * moving behind a proxy that holds events back. Returns a function that stops it.
 */
export function followDate(path: string, follower: Follower): () => void {
  let source: EventSource | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let attempt = 0;
  let failures = 0;

  function disconnect(): void {
    attempt += 1;
    source?.close();
    clearTimeout(timer);
  }

  function expectWithin(ms: number): void {
    clearTimeout(timer);
    timer = setTimeout(() => void recover(), ms);
  }

  function connect(): void {
    disconnect();
    // A hidden page is not present, and would hold one of the six connections that a browser allows.
    if (document.hidden) return;
    source = new EventSource(`${path}/events`);
    expectWithin(FIRST_MESSAGE_MS);
    source.onmessage = ({ data }: MessageEvent<string>) => {
      const change = JSON.parse(data) as Partial<LiveDate>;
      // A stream cannot send headers, so it may have opened as someone who has signed in since.
      if (change.me && change.me.id !== follower.memberId) return void recover();
      failures = 0;
      expectWithin(SILENCE_MS);
      follower.receive(change);
      follower.setLink('live');
    };
    source.addEventListener('ping', () => expectWithin(SILENCE_MS));
    source.addEventListener('gone', leave);
    source.onerror = () => void recover();
  }

  async function recover(): Promise<void> {
    disconnect();
    const mine = attempt;
    const options = { headers: { [MEMBER_HEADER]: follower.memberId }, signal: AbortSignal.timeout(SILENCE_MS) };
    const reply = await api<LiveDate>(path, options).catch((error: unknown) => {
      if (isRefusal(error)) return error;
      throw error;
    });
    if (mine !== attempt) return;
    if (isRefusal(reply) && (reply.code === 'signed_out' || reply.code === 'unknown_date')) return leave();
    if (!isRefusal(reply)) follower.receive(reply);
    follower.setLink(isRefusal(reply) ? 'lost' : 'live');
    timer = setTimeout(connect, Math.min(FIRST_RETRY_MS * 2 ** failures++, LONGEST_RETRY_MS));
  }

  const listening = new AbortController();
  function stop(): void {
    listening.abort();
    disconnect();
  }

  function leave(): void {
    stop();
    follower.setLink('gone');
  }

  document.addEventListener('visibilitychange', connect, { signal: listening.signal });
  window.addEventListener('online', connect, { signal: listening.signal });
  window.addEventListener('offline', () => void recover(), { signal: listening.signal });
  connect();
  return stop;
}
