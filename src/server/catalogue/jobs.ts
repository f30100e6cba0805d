import type { Job } from '../jobs/job';
import { enrichmentJob } from '../openlibrary/enrichment';
import { downloadJobs } from './downloads/task';

export const catalogueJobs: Job[] = [...Object.values(downloadJobs), enrichmentJob];
