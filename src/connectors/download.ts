import { ConnectorError } from './connector-error';
import { requestStream } from './http';
import { waitToRetry, type RetryPolicy } from './retry';

const SILENCE_MS = 30_000;
const PATIENT: RetryPolicy = { attempts: 4, firstDelayMs: 500, maxDelayMs: 60_000 };

export interface Download {
  service: string;
  url: string;
  maxBytes: number;
  /** The total is undefined when the server does not say. */
  onProgress?(bytes: number, total: number | undefined): void;
  signal?: AbortSignal;
  retry?: RetryPolicy;
}

/** A file's bytes, once each and in order. After a dropped connection it carries on from where it was. */
export async function* download({ onProgress, retry = PATIENT, ...file }: Download): AsyncGenerator<Uint8Array> {
  let delivered = 0;
  let first: { version: string | null; total: number | undefined } | undefined;
  for (let failures = 0; ;) {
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
        [delivered, failures] = [position, 0];
        onProgress?.(delivered, first.total);
        yield fresh;
      }
      return;
    } catch (error) {
      failures += 1;
      await waitToRetry(error, failures, retry, file.signal);
    }
  }
}
