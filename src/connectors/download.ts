import { setTimeout as sleep } from 'node:timers/promises';
import { ConnectorError, isConnectorError } from './connector-error';
import { requestStream } from './http';
import { backoffMs, waitToRetry, type RetryPolicy } from './retry';

const SILENCE_MS = 30_000;
/** Until bytes arrive the attempts are few, so that a machine that is offline says so soon. */
const RETRY: RetryPolicy = { attempts: 4, firstDelayMs: 500, maxDelayMs: 60_000 };
const PATIENCE_MS = 15 * 60_000;

export interface Download {
  service: string;
  url: string;
  maxBytes: number;
  /** The total is undefined when the server does not say. */
  onProgress?(bytes: number, total: number | undefined): void;
  /** Called before each wait for a connection that was lost. */
  onWait?(): void;
  /** Earlier files have arrived, whose work a failure would lose too. */
  isUnderWay?: boolean;
  signal?: AbortSignal;
  retry?: RetryPolicy;
  /** How long an outage may last once it is under way. */
  patienceMs?: number;
}

/** A file's bytes, once each and in order. After a dropped connection it carries on from where it was. */
export async function* download(options: Download): AsyncGenerator<Uint8Array> {
  const { onProgress, onWait, isUnderWay, retry = RETRY, patienceMs = PATIENCE_MS, ...file } = options;
  let delivered = 0;
  let first: { version: string | null; total: number | undefined } | undefined;
  for (let failures = 0, waitedMs = 0; ;) {
    try {
      const headers = { 'accept-encoding': 'identity', ...(delivered > 0 && { range: `bytes=${delivered}-` }) };
      const reply = await requestStream({ ...file, headers, redirects: 'any', timeoutMs: SILENCE_MS });
      const version = reply.headers.get('last-modified') ?? reply.headers.get('etag');
      if (!first || delivered === 0)
        first = { version, total: Number(reply.headers.get('content-length')) || undefined };

      // A server that ignores the range sends it all again.
      let position = reply.status === 206 ? delivered : 0;
      for await (const chunk of reply.body) {
        if (version !== first.version) {
          throw new ConnectorError('bad_reply', `${file.service} changed the file during the download. Try again.`);
        }
        position += chunk.length;
        if (position <= delivered) continue;
        const fresh = chunk.subarray(chunk.length - (position - delivered));
        [delivered, failures, waitedMs] = [position, 0, 0];
        onProgress?.(delivered, first.total);
        yield fresh;
      }
      return;
    } catch (error) {
      failures += 1;
      if (delivered === 0 && !isUnderWay) {
        await waitToRetry(error, failures, retry, file.signal);
        continue;
      }
      if (!isConnectorError(error) || !error.retryable) throw error;
      const delay = Math.max(backoffMs(failures, retry), (error.retryAfterSeconds ?? 0) * 1000);
      if ((waitedMs += delay) > patienceMs) throw error;
      onWait?.();
      await sleep(delay, undefined, { signal: file.signal });
    }
  }
}
