import { fork } from 'node:child_process';
import { once } from 'node:events';
import { constants, setPriority } from 'node:os';
import { workerFile } from '@/server/platform/config/package-files';
import { chunksOf, isStored, type LearnedFile } from './learned-files';
import type { TrainerMessage, TrainingOrder } from './training.worker';

/**
 * Trains on the order and these files of evidence, and resolves to the packed model, or to null if a file was replaced
 * in the meantime. It is a process, since a thread would leave the server holding much of the memory that it used.
 */
export async function trainInProcess(
  order: TrainingOrder,
  files: LearnedFile[],
  signal?: AbortSignal,
): Promise<Uint8Array | null> {
  const trainer = fork(workerFile('training'), {
    execArgv: ['--max-semi-space-size=2', '--expose-gc'],
    // Left to itself, Linux's allocator keeps freed arrays of up to 32 MB.
    env: { ...process.env, MALLOC_MMAP_THRESHOLD_: '65536' },
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
    signal,
  });
  const failed = once(trainer, 'exit').then(([status, cause]) => {
    throw new Error(`Training stopped (${cause ?? `status ${status}`}). Check that the machine has memory to spare.`);
  });
  // A message that cannot be sent means that it has failed.
  const send = (message: TrainerMessage) => new Promise((resolve) => trainer.send(message, resolve));

  async function feed(): Promise<Uint8Array | null> {
    // Swipes come first.
    setPriority(trainer.pid!, constants.priority.PRIORITY_LOW);
    for (const [source, file] of files.entries()) {
      for await (const chunk of chunksOf(file)) await send({ source, chunk });
      if (!(await isStored(file))) return null;
    }
    const [[packed]] = await Promise.all([once(trainer, 'message'), send({ order })]);
    return packed as Uint8Array;
  }

  return Promise.race([feed(), failed]).finally(() => trainer.kill());
}
