/** A mark beside the database's folder, which says that it was closed properly and has not been touched since. */
import { rmSync, statSync, writeFileSync } from 'node:fs';
import { treeOf } from '@/server/platform/config/disk';

const markOf = (folder: string): string => `${folder}.clean`;

export function markCleanStop(folder: string): void {
  writeFileSync(markOf(folder), '');
}

/** Whether the last stop was clean. Removes the mark, since the database is about to run. */
export function takeCleanStop(folder: string): boolean {
  const mark = statSync(markOf(folder), { throwIfNoEntry: false });
  rmSync(markOf(folder), { force: true });
  if (!mark || !statSync(folder, { throwIfNoEntry: false })) return false;
  return treeOf(folder).every((location) => statSync(location).mtimeMs <= mark.mtimeMs);
}
