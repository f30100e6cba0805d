/**
 * An import is written down in full as batches of changes, and one small update then commits it. From there the
 * batches are only ever carried forward, by whoever comes next, so a crash cannot leave half of one and no
 * transaction is long enough to hold up a swipe. Undo walks the same batches.
 */
import { Refusal } from '@/contracts/errors';
import type { PastImports, UndoneImport } from '@/contracts/imports';
import { lockReader } from '@/server/core/reader/lock';
import type { Activity } from '@/server/core/shelves/activity-batch';
import { toRewrite } from '@/server/core/shelves/stored-entry';
import { db } from '@/server/platform/db/client';
import type { Prisma } from '@/server/platform/db/generated/client';
import type { PlannedEntry } from './planned-entry';

const BATCH_ENTRIES = 250;
const BATCH_CHARACTERS = 500_000;
const UNDOABLE_IMPORTS = 10;

export async function stageImport(
  data: Prisma.ImportUncheckedCreateInput,
  changes: PlannedEntry[],
  { swipes, requests, upNext }: Activity,
  onProgress: (share: number) => void,
): Promise<string> {
  const { id } = await db().import.create({ data });
  const write = (number: number, json: string) =>
    db().$executeRaw`INSERT INTO import_batches (import_id, number, changes) VALUES (${id}, ${number}, ${json}::jsonb)`;

  // These go first, because undo keeps a book on its shelf while it has a request.
  const activityBatches = Math.ceil(Math.max(swipes.length, requests.length) / BATCH_ENTRIES);
  for (let number = 0; number < activityBatches; number++) {
    const part = <Item>(items: Item[]) => items.slice(number * BATCH_ENTRIES, (number + 1) * BATCH_ENTRIES);
    await write(number, JSON.stringify({ swipes: part(swipes), requests: part(requests) }));
  }

  let batch: string[] = [];
  let characters = 0;
  for (const [at, { before, after }] of changes.entries()) {
    const change = JSON.stringify(toRewrite(before, after));
    characters += change.length;
    if (batch.push(change) < BATCH_ENTRIES && characters < BATCH_CHARACTERS && at < changes.length - 1) continue;
    await write(activityBatches + at, `[${batch.join()}]`);
    [batch, characters] = [[], 0];
    onProgress(at / changes.length);
  }
  // This goes last, because it needs the entries as they will be.
  if (upNext) await write(activityBatches + changes.length, JSON.stringify({ swipes: [], requests: [], upNext }));
  return id;
}

export async function latestImportId(readerId: string): Promise<string | undefined> {
  return (await pastImports(readerId)).imports[0]?.id;
}

/** `plannedAfter` is the latest import when this one was planned. If another process has since made one, the plan is stale. */
export async function commitImport(readerId: string, id: string, plannedAfter: string | undefined): Promise<void> {
  await lockReader(readerId);
  if ((await latestImportId(readerId)) !== plannedAfter) {
    throw new Refusal(
      409,
      'import_overtaken',
      'Another import changed your shelves meanwhile, so this one was not made. Try again.',
    );
  }
  await db().import.update({ where: { id }, data: { state: 'applying', createdAt: new Date() } });
}

export async function pastImports(readerId: string): Promise<PastImports> {
  const imports = await db().import.findMany({
    where: { readerId, state: { in: ['applying', 'applied'] } },
    orderBy: { sequence: 'desc' },
    select: { id: true, formatName: true, added: true, updated: true, createdAt: true },
  });
  return { imports: imports.map(({ createdAt, ...rest }) => ({ ...rest, at: createdAt.toISOString() })) };
}

/** Marks the latest import for undoing. Repeating it is harmless. */
export async function beginUndo(readerId: string, id: string): Promise<{ previousPreferences: unknown } | null> {
  await lockReader(readerId);
  const found = await db().import.findFirst({ where: { id, readerId, state: { not: 'staging' } } });
  if (!found) throw new Refusal(404, 'no_such_import', 'That import cannot be found, or is too old to undo.');
  if (found.state === 'undoing' || found.state === 'undone') return null;
  if (found.state !== 'applied' || id !== (await latestImportId(readerId))) {
    throw new Refusal(409, 'not_latest_import', 'A later import builds on this one. Undo that first.');
  }
  return db().import.update({ where: { id }, data: { state: 'undoing' } });
}

export async function undoOutcome(id: string): Promise<UndoneImport> {
  const { size, removed, restored } = await db().import.findUniqueOrThrow({ where: { id } });
  return { removed, restored, kept: size - removed - restored };
}

/** Drops all but the reader's latest imports, which are the ones that can be undone. */
export async function forgetOldImports(readerId: string): Promise<void> {
  const old = await db().import.findMany({
    where: { readerId, state: { in: ['applied', 'undone'] } },
    orderBy: { sequence: 'desc' },
    skip: UNDOABLE_IMPORTS,
    select: { id: true },
  });
  for (const { id } of old) await db().import.deleteMany({ where: { id } });
}
