/**
 * One poller a process, running only while someone listens. It asks the database which dates have changed, whichever
 * process changed them, and builds each one's view once for all its listeners.
 */
import { HEARTBEAT_MS } from '@/contracts/date-terms';
import { log } from '@/server/platform/config/log';
import { perProcess } from '@/server/platform/config/per-process';
import { db } from '@/server/platform/db/client';
import { sharedView, viewContextOf } from '../present';
import { findRoom, type Room } from '../room';

const POLL_MS = 100;
/** The poller rests this many times as long as it worked, so the busier a room, the more votes go out together. */
const REST_RATIO = 3;
const AFTER_FAILURE_MS = 1000;
/** Outlasts two missed renewals. It matters only when a process dies with listeners attached. */
const PRESENCE_SECONDS = (2.5 * HEARTBEAT_MS) / 1000;

export interface Snapshot {
  room: Room;
  /** Each field of the shared view, as JSON. */
  fields: [name: string, json: string][];
}

export interface Listener {
  dateId: string;
  memberId: string;
  /** Called with nothing once the date, or this member's seat in it, has gone. */
  hear(snapshot: Snapshot | undefined): void;
}

const hub = perProcess('date-hub', () => ({
  listeners: new Set<Listener>(),
  /** By date: what its row said when its listeners were last told. */
  marks: new Map<string, string>(),
  /** The members whom this process has reported as present, and when it last did. */
  present: new Set<string>(),
  renewedAt: 0,
  isRunning: false,
  isWanted: false,
  wake: undefined as (() => void) | undefined,
}));

/** Cuts the wait for the next poll short, after a change made in this process. */
export function pollSoon(): void {
  hub.isWanted = true;
  hub.wake?.();
}

export function listenersOf(memberId: string): Listener[] {
  return [...hub.listeners].filter((listener) => listener.memberId === memberId);
}

/** The listener hears the date as it stands, then each change. Returns a function that stops it. */
export function listen(listener: Listener): () => void {
  hub.listeners.add(listener);
  hub.marks.delete(listener.dateId);
  pollSoon();
  if (!hub.isRunning) void run();
  return () => {
    hub.listeners.delete(listener);
    pollSoon();
  };
}

async function run(): Promise<void> {
  hub.isRunning = true;
  while (hub.listeners.size > 0 || hub.present.size > 0) {
    hub.isWanted = false;
    try {
      const started = performance.now();
      await reportPresence();
      await publishChanges();
      const rest = Math.min(POLL_MS, REST_RATIO * (performance.now() - started));
      await pause(rest);
      if (!hub.isWanted) await pause(POLL_MS - rest, { wakeable: true });
    } catch (err) {
      log().warn({ err }, 'Book dates could not be polled');
      hub.marks.clear();
      hub.present.clear();
      await pause(AFTER_FAILURE_MS);
    }
  }
  hub.isRunning = false;
}

function pause(ms: number, { wakeable = false } = {}): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, ms).unref();
    hub.wake = wakeable ? () => resolve(clearTimeout(timer)) : undefined;
  });
}

async function reportPresence(): Promise<void> {
  const here = new Set([...hub.listeners].map(({ memberId }) => memberId));
  const isDue = Date.now() - hub.renewedAt >= HEARTBEAT_MS;
  const changed = [...new Set([...here, ...hub.present])].filter((id) => isDue || here.has(id) !== hub.present.has(id));
  hub.present = here;
  if (isDue) hub.renewedAt = Date.now();
  if (changed.length === 0) return;
  // Locked in a fixed order, so that two processes cannot deadlock.
  await db().$executeRaw`
    UPDATE date_members
    SET present_until = CASE WHEN id = ANY(${[...here]}) THEN now() + make_interval(secs => ${PRESENCE_SECONDS}) END
    WHERE id IN (SELECT id FROM date_members WHERE id = ANY(${changed}) ORDER BY id FOR NO KEY UPDATE)`;
}

async function publishChanges(): Promise<void> {
  const dateIds = [...new Set([...hub.listeners].map(({ dateId }) => dateId))];
  for (const dateId of hub.marks.keys()) if (!dateIds.includes(dateId)) hub.marks.delete(dateId);
  if (dateIds.length === 0) return;
  // Presence and a deadline change a date without a new revision.
  const rows = await db().$queryRaw<{ id: string; mark: string }[]>`
    SELECT dates.id, concat_ws(' ', revision, deadline <= now(), (
      SELECT string_agg(coalesce(present_until > now(), false)::int::text, '' ORDER BY sequence)
      FROM date_members WHERE date_id = dates.id
    )) AS mark
    FROM dates JOIN clubs ON clubs.id = club_id WHERE dates.id = ANY(${dateIds}) AND expires_at > now()`;

  for (const dateId of dateIds) {
    const mark = rows.find(({ id }) => id === dateId)?.mark ?? 'gone';
    if (mark === hub.marks.get(dateId)) continue;
    hub.marks.set(dateId, mark);
    await publish(dateId);
  }
}

async function publish(dateId: string): Promise<void> {
  // Those who arrive during the read may have joined after it. They have cleared the mark, and hear the next.
  const listeners = [...hub.listeners].filter((listener) => listener.dateId === dateId);
  const room = await findRoom(dateId);
  const context = room && (await viewContextOf(room));
  const byAge = new Map<number | null, Snapshot>();
  for (const listener of listeners) {
    const age = room?.members.find(({ id }) => id === listener.memberId)?.fixedAge;
    if (room && context && age !== undefined && !byAge.has(age)) {
      const view = Object.entries(sharedView(room, context, age));
      byAge.set(age, { room, fields: view.map(([name, value]) => [name, JSON.stringify(value)]) });
    }
    listener.hear(age === undefined ? undefined : byAge.get(age));
  }
}
