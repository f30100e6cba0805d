import { db, lock, transaction } from '@/server/platform/db/client';

/** Small enough that a swipe on the embedded database never waits long behind one. */
const CHUNK_BYTES = 128 * 1024;
const ABANDONED_AFTER_MS = 60 * 60 * 1000;

export const MODEL = 'model';
export const EVIDENCE_PREFIX = 'evidence:';

export interface LearnedFile {
  id: string;
  name: string;
  fingerprint: string;
}

export function currentFiles(namePrefix: string): Promise<LearnedFile[]> {
  return db().$queryRaw<LearnedFile[]>`
    SELECT id, name, fingerprint FROM learned_files WHERE is_current AND starts_with(name, ${namePrefix}) ORDER BY name`;
}

/** They end early if a newer version replaces it, so ask `isStored` afterwards. */
export async function* chunksOf({ id }: LearnedFile): AsyncGenerator<Uint8Array> {
  for (let position = 0; ; position++) {
    const chunk = await db().learnedChunk.findUnique({ where: { fileId_position: { fileId: id, position } } });
    if (!chunk) return;
    yield chunk.bytes;
  }
}

export async function isStored({ id }: LearnedFile): Promise<boolean> {
  return (await db().learnedFile.count({ where: { id } })) > 0;
}

/** Null if a newer version replaced it in the meantime. */
export async function readFile(file: LearnedFile): Promise<Buffer | null> {
  const chunks: Uint8Array[] = [];
  for await (const chunk of chunksOf(file)) chunks.push(chunk);
  return (await isStored(file)) ? Buffer.concat(chunks) : null;
}

/** Writes a new version beside the current one, then switches in one step. Cut short, it leaves the current one as it was. */
export async function replaceFile(
  name: string,
  fingerprint: string,
  bytes: Uint8Array,
  signal?: AbortSignal,
): Promise<void> {
  const { id } = await db().learnedFile.create({ data: { name, fingerprint } });
  for (let position = 0; position * CHUNK_BYTES < bytes.length; position++) {
    signal?.throwIfAborted();
    const chunk = bytes.subarray(position * CHUNK_BYTES, (position + 1) * CHUNK_BYTES);
    await db().$executeRaw`INSERT INTO learned_chunks (file_id, position, bytes) VALUES (${id}, ${position}, ${chunk})`;
  }
  await transaction(async () => {
    await lock(`learned-file:${name}`);
    const abandoned = { createdAt: { lt: new Date(Date.now() - ABANDONED_AFTER_MS) } };
    await db().learnedFile.deleteMany({ where: { name, id: { not: id }, OR: [{ isCurrent: true }, abandoned] } });
    await db().learnedFile.update({ where: { id }, data: { isCurrent: true } });
  });
}
