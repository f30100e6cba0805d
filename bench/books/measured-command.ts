import { runCommand } from '@test/server';

const REPORT_ON_EXIT = `process.on('exit', () => console.error('usage', JSON.stringify(process.resourceUsage())))`;

/** Runs `bookdate` with no server, so that its figures include the embedded database and every thread. */
export async function measuredCommand(args: string[], dataFolder: string) {
  const started = performance.now();
  const { status, stdout, stderr } = await runCommand([...args, '--json'], {
    BOOKDATE_DATA: dataFolder,
    NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(REPORT_ON_EXIT)}`,
  });
  if (status !== 0) throw new Error(stderr);
  const usage: NodeJS.ResourceUsage = JSON.parse(stderr.match(/(?<=^usage ).*/gm)!.at(-1)!);
  const seconds = (performance.now() - started) / 1000;
  const megabytes = Math.round((usage.maxRSS * 1024) / 1e6);
  const { added, updated } = JSON.parse(stdout);
  const cpuSeconds = (usage.userCPUTime + usage.systemCPUTime) / 1e6;
  const summary = `${seconds.toFixed(1)} s (${cpuSeconds.toFixed(1)} s of CPU), peak ${megabytes} MB, ${added} added, ${updated} updated`;
  return { seconds, megabytes, summary };
}
