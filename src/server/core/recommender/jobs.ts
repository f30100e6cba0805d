import { z } from 'zod';
import { defineJob, type Job } from '@/server/platform/jobs/job';
import { retrain } from './retrain';

/** Brings the install's own ratings into the model. Swipes never wait for it: scoring reads the history directly. */
export const trainingJob = defineJob({
  name: 'train-model',
  schema: z.object({}),
  queue: { policy: 'stately', retryLimit: 2, retryDelay: 600, expireInSeconds: 3600 },
  // Not only at night, when a home computer is often off.
  cron: '17 */6 * * *',
  run: (_data, { signal }) => retrain(signal),
});

export const recommenderJobs: Job[] = [trainingJob];
