/** A source's ratings, and the promise to train on them. */
import { createHash } from 'node:crypto';
import type { SourceEvidence } from '@/contracts/evidence';
import { trainingJob } from '@/server/core/recommender/jobs';
import { currentFiles, EVIDENCE_PREFIX, replaceFile } from '@/server/core/recommender/learned-files';
import { pack } from '@/server/core/recommender/packing';
import { enqueue } from '@/server/platform/jobs/enqueue';

/** Long enough for the load's own training to end first, which leaves the job nothing to do. */
const TRAINING_DELAY_SECONDS = 120;

/** Keeps it for every later training, which ignores ratings of books that are not in the catalogue yet. */
export async function keepEvidence(source: string, evidence: SourceEvidence, signal?: AbortSignal): Promise<void> {
  const name = EVIDENCE_PREFIX + source;
  const packed = await pack(evidence);
  const fingerprint = createHash('sha256').update(packed).digest('hex');
  const isStored = (await currentFiles(name)).some((file) => file.name === name && file.fingerprint === fingerprint);
  if (!isStored) await replaceFile(name, fingerprint, packed, signal);
}

/** Call it in the transaction that shows the source's books, so that no kill can leave them without a model. */
export function queueTraining(source: string): Promise<void> {
  return enqueue(trainingJob, {}, { startAfter: TRAINING_DELAY_SECONDS, singletonKey: source });
}
