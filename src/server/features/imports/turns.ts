import { Refusal } from '@/contracts/errors';
import { perProcess } from '@/server/platform/config/per-process';

const MAX_WAITING = 8;
const RETRY_SECONDS = 30;

/** Runs `work` once all earlier work in the same line has ended. A long line is refused, since each holds its file. */
export async function inTurn<Result>(name: string, work: () => Promise<Result>): Promise<Result> {
  const lines = perProcess('import-lines', () => new Map<string, Promise<unknown>[]>());
  const ahead = lines.get(name) ?? [];
  if (ahead.length >= MAX_WAITING)
    throw new Refusal(429, 'imports_busy', 'Too many imports are under way. Try again in a minute.', RETRY_SECONDS);
  const turn = Promise.allSettled(ahead).then(work);
  lines.set(name, [...ahead, turn]);
  try {
    return await turn;
  } finally {
    const left = lines.get(name)?.filter((other) => other !== turn) ?? [];
    if (left.length > 0) lines.set(name, left);
    else lines.delete(name);
  }
}
