import { EventEmitter } from 'node:events';
import { perProcess } from '@/server/platform/config/per-process';

/** Emits `sent` when this process queues a job, so that its own workers need not wait for their next look. */
export const sentJobs = perProcess('sent-jobs', () => new EventEmitter<{ sent: [] }>());
