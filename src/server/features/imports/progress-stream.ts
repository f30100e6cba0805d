import type { ImportProgress } from '@/contracts/imports';
import { failureResponse } from '@/server/platform/http/failure';

const MIN_STEP = 0.01;

/** Answers with a line of JSON for each step of progress, and a last line with `result` or `error`. */
export function progressStream(work: (onProgress: (progress: ImportProgress) => void) => Promise<unknown>): Response {
  let isOpen = true;
  let reported = -1;
  const lines = new ReadableStream<string>({
    async start(stream) {
      const send = (line: unknown) => isOpen && stream.enqueue(`${JSON.stringify(line)}\n`);
      const last = await work((progress) => {
        if (progress.done - reported < MIN_STEP) return;
        reported = progress.done;
        send({ progress });
      }).then(
        (result) => ({ result }),
        async (error: unknown) => (await failureResponse(error)).json() as Promise<unknown>,
      );
      send(last);
      if (isOpen) stream.close();
    },
    // The import goes on without its listener, so that closing the tab loses nothing.
    cancel: () => void (isOpen = false),
  });
  return new Response(lines.pipeThrough(new TextEncoderStream()), {
    headers: {
      'content-type': 'application/x-ndjson',
      'cache-control': 'no-store, no-transform',
      'x-accel-buffering': 'no',
    },
  });
}
