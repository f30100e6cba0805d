import path from 'node:path';

/** A file that ships with BookDate. The `bookdate` command sets the root; tests and scripts run in it. */
export function packageFile(...segments: string[]): string {
  return path.join(/* turbopackIgnore: true */ process.env.BOOKDATE_ROOT ?? process.cwd(), ...segments);
}

/** The build bundles each `NAME.worker.ts` in the source to this file. */
export function workerFile(name: string): string {
  return packageFile('dist', `${name}.worker.mjs`);
}
