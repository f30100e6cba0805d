import PQueue from 'p-queue';
import { perProcess } from './per-process';

/** This process's queue of that name, which runs one task at a time. It is forgotten when empty, so add to it at once. */
export function namedQueue(name: string): PQueue {
  const queues = perProcess('queues', () => new Map<string, PQueue>());
  const queue = queues.get(name) ?? new PQueue({ concurrency: 1 }).once('idle', () => queues.delete(name));
  queues.set(name, queue);
  return queue;
}
