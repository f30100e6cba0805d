import type { Job } from '@/server/platform/jobs/job';
import { scheduleJob, syncJob } from './schedule';

export const libraryJobs: Job[] = [syncJob, scheduleJob];
