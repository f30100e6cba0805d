import { spawnCommand } from '@test/server';
import { endedCpuSeconds, peakMegabytes } from '../support/usage';

/** Runs `bookdate` with no server, so that its figures include the embedded database and the training. */
export async function measuredCommand(args: string[], dataFolder: string) {
  const started = performance.now();
  const { child, finished } = spawnCommand([...args, '--json'], { BOOKDATE_DATA: dataFolder });
  const cpuBefore = endedCpuSeconds();
  const megabytes = await peakMegabytes(child.pid!, finished);
  const { status, stdout, stderr } = await finished;
  if (status !== 0) throw new Error(stderr);
  const seconds = (performance.now() - started) / 1000;
  const { added, updated } = JSON.parse(stdout);
  const cpuSeconds = endedCpuSeconds() - cpuBefore;
  const summary = `${seconds.toFixed(1)} s (${cpuSeconds.toFixed(1)} s of CPU), peak ${megabytes} MB, ${added} added, ${updated} updated`;
  return { seconds, megabytes, summary };
}
