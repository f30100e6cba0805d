import { createHash } from 'node:crypto';
import type { SourceEvidence } from '@/contracts/evidence';
import { currentFiles, EVIDENCE_PREFIX, replaceFile } from './learned-files';
import { pack } from './packing';
import { retrain } from './retrain';

/**
 * Keeps a source's ratings, for this training and later ones, and trains. Its books must be in the catalogue already.
 * The same evidence again changes nothing.
 */
export async function learnFromSource(
  source: string,
  evidence: SourceEvidence,
  { signal }: { signal?: AbortSignal } = {},
): Promise<void> {
  const name = EVIDENCE_PREFIX + source;
  const packed = await pack(evidence);
  const fingerprint = createHash('sha256').update(packed).digest('hex');
  const isStored = (await currentFiles(name)).some((file) => file.name === name && file.fingerprint === fingerprint);
  if (!isStored) await replaceFile(name, fingerprint, packed, signal);
  await retrain(signal);
}
