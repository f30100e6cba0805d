// What a process and its descendants use, as Linux reports it.
import { readdirSync, readFileSync } from 'node:fs';

const SAMPLE_MS = 50;
const TICKS_A_SECOND = 100;

/** Empty once the process has ended. */
function report(pid: number | string, name: string): string {
  try {
    return readFileSync(`/proc/${pid}/${name}`, 'utf8');
  } catch {
    return '';
  }
}

/** The process and its descendants, with the kibibytes that each holds: in all, and of files such as Node itself. */
function family(pid: number): { pid: number; resident: number; files: number }[] {
  const all = readdirSync('/proc')
    .filter((name) => Number(name) > 0)
    .map((name) => {
      const status = report(name, 'status');
      const field = (pattern: RegExp): number => Number(pattern.exec(status)?.[1] ?? 0);
      return {
        pid: Number(name),
        parent: field(/PPid:\s*(\d+)/),
        resident: field(/VmRSS:\s*(\d+)/),
        files: field(/RssFile:\s*(\d+)/),
      };
    });
  const members = all.filter((process) => process.pid === pid);
  for (const member of members) members.push(...all.filter(({ parent }) => parent === member.pid));
  return members;
}

/** They all run one program, which is in memory once. */
export function residentMegabytes(pid: number): number {
  const members = family(pid);
  const own = members.reduce((sum, { resident, files }) => sum + resident - files, 0);
  return Math.round(((own + Math.max(0, ...members.map(({ files }) => files))) * 1024) / 1e6);
}

/** Of the threads that are running now. */
export function cpuSeconds(pid: number): number {
  const threads = family(pid).flatMap((member) =>
    readdirSync(`/proc/${member.pid}/task`).map((thread) => report(member.pid, `task/${thread}/schedstat`)),
  );
  return threads.reduce((sum, line) => sum + Number(line.split(' ')[0]), 0) / 1e9;
}

/** Of all this process's descendants that have ended. */
export function endedCpuSeconds(): number {
  const [user, system] = report('self', 'stat').split(') ').at(-1)!.split(' ').slice(13, 15).map(Number);
  return (user! + system!) / TICKS_A_SECOND;
}

/** The most that they hold at once until `work` ends. */
export async function peakMegabytes(pid: number, work: Promise<unknown>): Promise<number> {
  let peak = 0;
  const sampler = setInterval(() => (peak = Math.max(peak, residentMegabytes(pid))), SAMPLE_MS);
  await work.finally(() => clearInterval(sampler));
  return peak;
}
