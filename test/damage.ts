import { closeSync, openSync, statSync, writeSync } from 'node:fs';

export const PAGE = 8192;

/** Writes over part of a file, as a failing disk would. A negative `at` counts from the end. */
export function overwrite(file: string, at: number, bytes: Buffer): void {
  const descriptor = openSync(file, 'r+');
  writeSync(descriptor, bytes, 0, bytes.length, at < 0 ? statSync(file).size + at : at);
  closeSync(descriptor);
}
