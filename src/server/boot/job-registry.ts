import { recommenderJobs } from '@/server/core/recommender/jobs';
import { deliveryJobs } from '@/server/core/requests/deliveries/jobs';
import { catalogueJobs } from '@/server/core/sources/jobs';
import { dateJobs } from '@/server/features/dates/jobs';
import { importJobs } from '@/server/features/imports/jobs';
import { libraryJobs } from '@/server/features/libraries/jobs';
import { llmJobs } from '@/server/features/llm/jobs';
import { backupJobs } from '@/server/platform/backup/jobs';
import type { Job } from '@/server/platform/jobs/job';
import { upkeepJob } from './upkeep';

export const JOBS: Job[] = [
  upkeepJob,
  ...backupJobs,
  ...catalogueJobs,
  ...dateJobs,
  ...deliveryJobs,
  ...importJobs,
  ...libraryJobs,
  ...llmJobs,
  ...recommenderJobs,
];
