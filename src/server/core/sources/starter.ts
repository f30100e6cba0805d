import { createHash } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import type { SourceBook } from '@/contracts/book';
import { readStarterFile, type StarterFile } from '@/formats/catalogue/starter';
import { packageFile } from '@/server/platform/config/package-files';
import { isLoaded, markLoaded } from './loaded';
import { loadSource } from './loading/load-source';

/** Raise it when the same files should give different books, so that existing installs load them again. */
const READER_VERSION = 1;

async function namesIn(folder: string): Promise<string[]> {
  return (await readdir(folder)).filter((name) => name.endsWith('.yaml')).sort();
}

export async function starterFiles(folder = packageFile('catalogue')): Promise<StarterFile[]> {
  const names = await namesIn(folder);
  return Promise.all(names.map(async (name) => ({ name, text: await readFile(path.join(folder, name), 'utf8') })));
}

export function starterBooks(files: StarterFile[]): SourceBook[] {
  // The parser's strings are slices, which would keep each whole file in memory. JSON's copy is half of structuredClone's size.
  return files.flatMap((file) => JSON.parse(JSON.stringify(readStarterFile(file))) as SourceBook[]);
}

/** Brings the built-in books up to date. When their files have not changed it parses nothing. */
export async function seedStarterCatalogue(folder = packageFile('catalogue')): Promise<void> {
  const hash = createHash('sha256').update(`${READER_VERSION}`);
  for (const name of await namesIn(folder)) hash.update(await readFile(path.join(folder, name)));
  const fingerprint = hash.digest('hex');
  if (await isLoaded('starter', fingerprint)) return;
  await loadSource(
    { id: 'starter', books: await starterFiles(folder).then(starterBooks), isComplete: true },
    { onPublish: () => markLoaded('starter', fingerprint) },
  );
}
