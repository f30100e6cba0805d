import { catalogueJobs } from '../catalogue/jobs';
import { dateJobs } from '../dates/jobs';
import { deliveryJobs } from '../deliveries/jobs';
import { importJobs } from '../imports/jobs';
import { libraryJobs } from '../libraries/jobs';
import { llmJobs } from '../llm/jobs';
import { backupJobs } from '../backup/jobs';
import { recommenderJobs } from '../recommender/jobs';
import type { Job } from './job';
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
