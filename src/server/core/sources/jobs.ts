import type { Job } from '@/server/platform/jobs/job';
import { downloadJobs } from './downloads/task';
import { enrichmentJob } from './openlibrary/enrichment';
import { upcomingJob } from './openlibrary/upcoming';

export const catalogueJobs: Job[] = [...Object.values(downloadJobs), enrichmentJob, upcomingJob];
