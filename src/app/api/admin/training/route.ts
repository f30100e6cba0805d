import { route } from '@/server/api/route';
import { trainingJob } from '@/server/core/recommender/jobs';
import { enqueue } from '@/server/platform/jobs/enqueue';

export const POST = route({ summary: 'Queue a training of the model now', access: 'admin' }, () =>
  enqueue(trainingJob, {}),
);
