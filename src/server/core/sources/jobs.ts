import type { Job } from '@/server/platform/jobs/job';
import { downloadJobs } from './downloads/task';
import { enrichmentJob } from './openlibrary/enrichment';

export const catalogueJobs: Job[] = [...Object.values(downloadJobs), enrichmentJob];
