/** Open Library turned on against its stand-in, for database tests. */
import { expect, onTestFinished, vi } from 'vitest';
import { POST as importRoute } from '@/app/api/imports/route';
import { GET as progressRoute } from '@/app/api/openlibrary/progress/route';
import type { LookupProgress } from '@/contracts/catalogue';
import type { Import } from '@/contracts/imports';
import { toIsbn13 } from '@/formats/table/isbn';
import { changeLookups } from '@/server/core/catalogue/lookups';
import { enrichBatch } from '@/server/core/sources/openlibrary/enrichment';
import { db } from '@/server/platform/db/client';
import { callRoute } from './call-route';
import { startFakeOpenLibrary, type FakeWork } from './fake-openlibrary';
import type { FakeServer } from './fake-server';

export async function connectOpenLibrary(works: FakeWork[]): Promise<FakeServer> {
  const library = await startFakeOpenLibrary(works);
  vi.stubEnv('BOOKDATE_OPENLIBRARY_URL', library.url);
  await changeLookups({ openLibrary: true, contact: 'admin@example.org' });
  onTestFinished(async () => {
    vi.unstubAllEnvs();
    await library.close();
  });
  return library;
}

/** Runs the job until it has nothing left, without the pause between its turns. */
export async function enrichAll(): Promise<void> {
  while (await enrichBatch()) await db().openLibraryTurn.deleteMany();
}

/** A valid ISBN for each number. */
export function isbn(number: number): string {
  const twelve = `9781${String(number).padStart(8, '0')}`;
  return [...'0123456789'].flatMap((check) => toIsbn13(twelve + check) ?? [])[0]!;
}

export interface Row {
  title: string;
  author: string;
  isbn?: string;
  goodreads?: number;
  rating?: number;
  shelf?: 'read' | 'to-read';
}

export async function importFile(token: string, body: string | Uint8Array): Promise<Import> {
  const reply = await callRoute(importRoute, { token, body });
  expect(reply.status, reply.body.error).toBe(200);
  return reply.body;
}

/** As a Goodreads export. */
export function importRows(token: string, rows: Row[]): Promise<Import> {
  const lines = rows.map(({ title, author, isbn = '', goodreads = '', rating = 0, shelf = 'read' }) =>
    [goodreads, `"${title}"`, author, isbn, rating, shelf].join(),
  );
  return importFile(token, ['Book Id,Title,Author,ISBN13,My Rating,Exclusive Shelf', ...lines].join('\n'));
}

export async function progressOf(token: string): Promise<LookupProgress> {
  return (await callRoute(progressRoute, { token })).body;
}

/** What each request asked by. */
export function waysAsked({ requests }: FakeServer): string[] {
  return requests.map(
    ({ query }) => query.get('q')?.split(':')[0] ?? ['title', 'author_key', 'author'].find((name) => query.has(name))!,
  );
}
