import { perProcess } from '@/server/platform/config/per-process';

/** Runs `work` once this process has finished, or failed, all earlier work under the same name. */
export function inTurn<Result>(name: string, work: () => Promise<Result>): Promise<Result> {
  const lastInLine = perProcess('date-turns', () => new Map<string, Promise<unknown>>());
  const turn = Promise.allSettled([lastInLine.get(name)]).then(work);
  lastInLine.set(name, turn);
  return turn.finally(() => lastInLine.get(name) === turn && lastInLine.delete(name));
}
