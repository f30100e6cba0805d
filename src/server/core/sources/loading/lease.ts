/**
 * One writer of the catalogue at a time, across processes. It is a row with a heartbeat, because the embedded database
 * has one session and so no advisory lock can outlast a transaction. While the row exists, books that carry its id are
 * unseen; deleting it publishes them all at once.
 */
import { randomUUID } from 'node:crypto';
import { hostname } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal } from '@/contracts/errors';
import { log } from '@/server/platform/config/log';
import { perProcess } from '@/server/platform/config/per-process';
import { db, transaction } from '@/server/platform/db/client';

const HEARTBEAT_MS = 5000;
const STALE_SECONDS = 30;
const POLL_MS = 100;
const DISCARD_BATCH = 500;

export interface Lease {
  loadId: string;
  /** One short transaction, whose new books stay unseen. */
  stage(work: () => Promise<void>): Promise<void>;
  /** The last transaction, which makes everything visible. */
  publish(work: () => Promise<void>): Promise<void>;
}

export interface Patience {
  signal?: AbortSignal;
  /** How long to wait for another load. A request should not wait long; a job may. */
  waitMs?: number;
}

export const REQUEST_PATIENCE: Patience = { waitMs: 15_000 };

const heldHere = (): Set<string> => perProcess('catalogue-leases', () => new Set<string>());

/** Whatever `work` staged and did not publish is removed, now or, after a crash, by the next holder. */
export async function withLease<Result>(patience: Patience, work: (lease: Lease) => Promise<Result>): Promise<Result> {
  const holder = `${hostname()} ${process.pid} ${randomUUID()}`;
  heldHere().add(holder);
  let heartbeat: NodeJS.Timeout | undefined;
  try {
    const { loadId, isInherited } = await acquire(holder, patience);
    heartbeat = setInterval(
      () => renew(holder).catch((err) => log().debug({ err }, 'A load missed a heartbeat')),
      HEARTBEAT_MS,
    );
    const stage = (step: () => Promise<void>): Promise<void> => transaction(() => renew(holder).then(step));
    const release = (): Promise<unknown> => db().catalogueLoad.deleteMany({ where: { holder } });
    let [hasStaged, isPublished] = [isInherited, false];
    try {
      if (isInherited) await discard(loadId, stage);
      return await work({
        loadId,
        async stage(step) {
          patience.signal?.throwIfAborted();
          hasStaged = true;
          await stage(step);
        },
        async publish(step) {
          await stage(async () => {
            await step();
            await release();
            if (hasStaged) await db().$executeRaw`UPDATE catalogue_state SET revision = revision + 1`;
          });
          isPublished = true;
        },
      });
    } finally {
      if (!isPublished) {
        await (hasStaged ? discard(loadId, stage) : Promise.resolve())
          .then(release)
          .catch((err) => log().warn({ err }, 'An unfinished load is left for the next one to clear'));
      }
    }
  } finally {
    clearInterval(heartbeat);
    heldHere().delete(holder);
  }
}

async function acquire(
  holder: string,
  { signal, waitMs = Infinity }: Patience,
): Promise<{ loadId: string; isInherited: boolean }> {
  const loadId = randomUUID();
  const giveUpAt = Date.now() + waitMs;
  for (let dead = ''; ;) {
    const [won] = await db().$queryRaw<{ id: string }[]>`
      INSERT INTO catalogue_loads AS held (id, holder) VALUES (${loadId}, ${holder})
      ON CONFLICT (slot) DO UPDATE SET holder = ${holder}, seen_at = now()
      WHERE held.holder = ${dead} OR held.seen_at < now() - make_interval(secs => ${STALE_SECONDS})
      RETURNING id`;
    if (won) return { loadId: won.id, isInherited: won.id !== loadId };

    const current = await db().catalogueLoad.findFirst();
    if (current && hasDied(current.holder)) dead = current.holder;
    else if (Date.now() < giveUpAt) await sleep(POLL_MS, undefined, { signal });
    else throw new Refusal(409, 'catalogue_busy', 'Books are being added to the catalogue. Try again in a minute.');
  }
}

/** Spares the wait for a stale heartbeat. A wrong answer is safe, as the old holder's next write is refused. */
function hasDied(holder: string): boolean {
  const [host, pid] = holder.split(' ');
  if (host !== hostname()) return false;
  if (Number(pid) === process.pid) return !heldHere().has(holder);
  try {
    process.kill(Number(pid), 0);
    return false;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ESRCH';
  }
}

async function renew(holder: string): Promise<void> {
  const held = await db().$executeRaw`UPDATE catalogue_loads SET seen_at = now() WHERE holder = ${holder}`;
  if (held === 0) throw new Refusal(409, 'load_overtaken', 'The load stalled and another took its place. Try again.');
}

async function discard(loadId: string, stage: Lease['stage']): Promise<void> {
  for (let removed = DISCARD_BATCH; removed === DISCARD_BATCH;) {
    await stage(async () => {
      removed = await db().$executeRaw`
        DELETE FROM books WHERE id IN (SELECT id FROM books WHERE load_id = ${loadId} LIMIT ${DISCARD_BATCH})`;
    });
  }
}
