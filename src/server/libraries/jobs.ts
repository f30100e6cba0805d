import type { Job } from '../jobs/job';
import { scheduleJob, syncJob } from './schedule';

export const libraryJobs: Job[] = [syncJob, scheduleJob];
