import { route } from '@/server/http/route';
import { enqueue } from '@/server/jobs/enqueue';
import { trainingJob } from '@/server/recommender/jobs';

export const POST = route({ summary: 'Queue a training of the model now', access: 'admin' }, () =>
  enqueue(trainingJob, {}),
);
