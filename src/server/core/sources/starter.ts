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

export async function starterFiles(folder = packageFile('catalogue')): Promise<StarterFile[]> {
  const names = (await readdir(folder)).filter((name) => name.endsWith('.yaml')).sort();
  return Promise.all(names.map(async (name) => ({ name, text: await readFile(path.join(folder, name), 'utf8') })));
}

export function starterBooks(files: StarterFile[]): SourceBook[] {
  return files.flatMap(readStarterFile);
}

/** Brings the built-in books up to date. When their files have not changed it parses nothing. */
export async function seedStarterCatalogue(folder?: string): Promise<void> {
  const files = await starterFiles(folder);
  const fingerprint = files
    .reduce((hash, { text }) => hash.update(text), createHash('sha256').update(`${READER_VERSION}`))
    .digest('hex');
  if (await isLoaded('starter', fingerprint)) return;
  await loadSource(
    { id: 'starter', books: starterBooks(files), isComplete: true },
    { onPublish: () => markLoaded('starter', fingerprint) },
  );
}
